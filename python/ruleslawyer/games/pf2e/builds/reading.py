"""A character's file, evaluated, with its items dated and its slots listed."""

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.builds import slots
from ruleslawyer.games.pf2e.builds.evaluation import Evaluation, evaluate
from ruleslawyer.games.pf2e.builds.holdings import Held, held_items, place_guessed
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus, syllabus
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.model.career import Slot
from ruleslawyer.model.situation import Situation


class Reading:
    """What both a chronicle and a plan start from."""

    def __init__(self, actor: Actor, situation: Situation) -> None:
        self.evaluation: Evaluation = evaluate(actor, situation)
        self.creature: Creature = self.evaluation.creature
        if "class" not in self.creature.roles:
            raise RulesLawyerError(f"{self.creature.name} has no class, so it has no slots", file=actor.record.file)
        self.syllabus: Syllabus = syllabus(actor.compendium.library, thorough=False)
        self.held: list[Held] = held_items(self.creature, self.syllabus)
        self.own_class = self.creature.roles["class"].record
        self.variants = list(self.creature.situation.variants)
        # An actor's file does not hold its world's settings, but only this variant has such slots.
        if any(each.holding.slot and each.holding.slot.kind == "archetype" for each in self.held):
            self.variants.append(slots.FREE_ARCHETYPE)
        self.slots: list[Slot] = slots.feat_slots(self.own_class, self.variants)
        is_guessed = dig(actor.record.document, "flags.ruleslawyer.slotsAreGuessed") is True
        self.unplaced: list[Held] = place_guessed(self.held, self.slots) if is_guessed and self.slots else []
