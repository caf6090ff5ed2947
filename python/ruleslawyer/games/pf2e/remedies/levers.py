"""A Pathfinder creature, prepared so that its effects, conditions, gear and toggles can be changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields

from ruleslawyer import resources
from ruleslawyer.games.levers import TabledLevers, Words
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import rules_of
from ruleslawyer.games.pf2e.inventory.growth import Growth
from ruleslawyer.games.pf2e.inventory.optional import OpenSituation
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.remedies import leads
from ruleslawyer.games.pf2e.remedies.finders import Finders, has_item
from ruleslawyer.games.pf2e.tables import RANKS, SKILLS
from ruleslawyer.games.slugs import title
from ruleslawyer.model.change import Change, Leeway, Side
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import Truthy
from ruleslawyer.model.options import View
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell

_PASSING = ("effect", "condition")


@dataclass(frozen=True, kw_only=True)
class ChangingSituation(OpenSituation):
    opens_selections: bool = True
    """Each suboption of a toggle gets an input of its own."""


def changing(situation: Situation) -> Situation:
    supposed = {field.name: getattr(situation, field.name) for field in fields(Situation)}
    return ChangingSituation(**supposed, add_optional=_let_effects_end)


def _let_effects_end(growth: Growth) -> None:
    for item in growth.creature.items:
        origin = list(item.lineage())[-1]
        if origin.type in _PASSING or _could_be_retrained_away(origin):
            item.make_optional(Truthy(Changeable(True, f"{origin.name} lasts", kind="lasts", about=origin)))


def _could_be_retrained_away(item: Item) -> bool:
    """A feat that was chosen, and whose bonus can beat another. Opening every feat would slow each search."""
    is_chosen = item.type == "feat" and item.common.category in resources.table(f"{GAME}/remedies")["chosen_feats"]
    return is_chosen and any(raw.get("type", "untyped") != "untyped" for _, raw in rules_of(item, "FlatModifier"))


class PathfinderLevers(TabledLevers):
    def __init__(self, creature: Creature) -> None:
        super().__init__(GAME, creature.preparation, creature.situation)
        self._creature, self._finders = creature, Finders(creature, self.table)

    def find(self, what: str, words: Words, view: View) -> list[Words] | str:
        return self._finders.by_name[what](words, view)

    def is_so(self, circumstance: str, option: str, view: View) -> bool:
        armor = self._creature.roles.get("wornArmor")
        parent = view.describe.parent if isinstance(view.describe, Phrasebook) else ""
        return {
            "has-item": has_item(view),
            "lacks-item": not has_item(view),
            "on-the-armor": armor is not None and parent == armor.name,
            "has-target": self.situation.target is not None,
            "is-character": self._creature.is_character,
            "is-side": option.endswith((":ally", ":enemy")),
        }[circumstance]

    def key_of(self, option: str, view: View) -> str:
        """The same option is another input for each item that it can be about."""
        names = view.describe if isinstance(view.describe, Phrasebook) else Phrasebook("")
        owner = {"item": names.item if has_item(view) else "", "parent": names.parent}
        name = owner.get(option.partition(":")[0])
        return f"{option} of {name}" if name else option

    def said(self, option: str, view: View, is_present: bool | None) -> str:
        text = super().said(option, view, is_present)
        role, _, state = option.partition(":")
        if text.startswith("`") and is_present is not None and state:
            who = (self.table["roles"] | {"self": self._creature.name}).get(role)
            clause = f"{who} is {'' if is_present else 'not '}{state.replace('-', ' ')}"
            return clause if who and ":" not in state else text
        return text if has_item(view) else text.replace("the item ", "the action or effect ")

    def held(self, key: str, law: str, words: Words) -> Leeway:
        """Nothing is certain to be lacking while a choice that grants something has no answer."""
        waiting = leads.waiting_granters(self._creature) if law in self.table["outgrown"] else []
        if waiting:
            return Leeway(
                key, (), self.law("open-choice", names=", ".join(waiting)) + f"; if not, {self.law(law)}", False
            )
        return super().held(key, law, words)

    def figure(self, cell: Cell) -> Leeway | None:
        creature = self._creature
        if not creature.is_character:
            return None
        if cell is creature.level.cell:
            prefix, current, wanted = "self:level", creature.stated_level, range(creature.stated_level + 1, 21)
        elif skill := next((each for each in SKILLS if cell is creature.data.cell(f"system.skills.{each}.rank")), ""):
            prefix, current, wanted = f"skill:{skill}:rank", self._finders.stated_rank(skill), range(len(RANKS))
        else:
            return None
        return self.quantity(prefix, creature.options.view(), current, wanted)._replace(law="")

    def dormant(self, slug: str) -> list[tuple[str, Change]]:
        unused = self._finders.shelf.unused(slug)
        return [(each.effect.common.name, self.change("use", {}, self._finders.using(each))) for each in unused]

    def answers(self, source: Source, statistic: str) -> list[Change]:
        found = leads.answers(self._creature, source, statistic)
        return [self.change("choose", {}, self._finders.naming(item) | words) for item, words in found]

    def later_levels(self, laws: Sequence[str]) -> list[Change]:
        outgrown = tuple(self.law(name) for name in self.table["outgrown"])
        levels = leads.levels_with_features(self._creature) if any(law.endswith(outgrown) for law in laws) else []
        return [self.change("level", {}, {"number": level}, topic="self:level:#") for level in levels]

    def removals(self, source: Source) -> list[Change]:
        found = leads.removal(self._creature, source, self.table["chosen_feats"])
        return [self.change(found[0], {}, self._finders.naming(found[1]))] if found else []

    def state(self, given: Changeable) -> Leeway:
        handlers: dict[str, Callable[[Changeable], Leeway]] = {
            "condition": self._condition,
            "equipped": self._equipped,
            "invested": self._invested,
            "lasts": self._lasting,
            "raised": self._raised,
            "selection": self._selection,
            "substitute": self._substitute,
            "toggle": self._toggle,
        }
        return handlers[given.kind](given)

    def _of_item(self, given: Changeable, kind: str, *also: str) -> Leeway:
        item: Item = given.about
        key = f"{given.kind} {item.key}"
        if not any(other.key == item.key for other in self._creature.items):
            return Leeway(key, (), self.law("supplied"))
        sets = dict.fromkeys([key, *(f"{each} {item.key}" for each in also)], not given.value)
        return Leeway(key, [self.change(kind, sets, self._finders.naming(item))])

    def _equipped(self, given: Changeable) -> Leeway:
        if not given.about.physical or (
            given.about.common.category == "unarmed" and not equipment.is_handwraps(given.about)
        ):
            return Leeway(f"equipped {given.about.key}")
        on, off = ("hold", "stow") if equipment.hands_needed(given.about) else ("wear", "take-off")
        return self._of_item(given, off if given.value else on)

    def _invested(self, given: Changeable) -> Leeway:
        if given.value:
            return self._of_item(given, "divest")
        if given.about.physical.invested and not equipment.is_equipped(given.about):  # It lacks only the wearing.
            return self._of_item(given, "hold" if equipment.hands_needed(given.about) else "wear", "equipped")
        return self._of_item(given, "invest", "equipped")

    def _lasting(self, given: Changeable) -> Leeway:
        if any(other.record is given.about.record for other in self._creature.items):
            return self._of_item(given, "end" if given.about.type in _PASSING else "retrain")
        return Leeway(f"lasts for another {given.about.key}", (), self.law("question"))

    def _condition(self, given: Changeable) -> Leeway:
        """A formula reads the value of a condition that the creature lacks."""
        option = f"self:condition:{given.about}"
        found = self._finders.shelf.called(given.about, "condition")
        changes = [self.change("suffer", {option: True, f"{option}:#": 1}, {"slug": given.about})] if found else []
        return Leeway(f"{option}:#", changes, "" if found else self.law("not-loaded"), is_certain=False)

    def _raised(self, given: Changeable) -> Leeway:
        return Leeway("raised", [] if given.value else [self.change("raise-shield", {"raised": True}, {})])

    def _substitute(self, given: Changeable) -> Leeway:
        option, name = given.about
        words = {"option": option, "name": name}
        return Leeway(option, [] if given.value else [self.change("substitute", {option: True}, words)])

    def _toggle(self, given: Changeable) -> Leeway:
        rule, label = given.about
        option = rule.fields.name
        key, words = f"toggle {option}", {"option": option, "name": label}
        if option in self.situation.no_options or rule.creature.record.file != self._creature.record.file:
            return Leeway(key, (), self.law("question"))
        if given.value:
            return Leeway(key, [self.change("switch-off", {key: False, option: False}, words)])
        if self.hides_toggle(option):
            return Leeway(key)
        # `--option` would make the option present even where the toggle is not on offer.
        is_supposed = rule.item.is_new and (self.situation.with_items or self.situation.at_level)
        is_conditional = bool(rule.fields.predicate or rule.fields.disabled_if or rule.item.physical or is_supposed)
        return Leeway(key, [self.change("switch-on-if-offered" if is_conditional else "switch-on", {key: True}, words)])

    def _selection(self, given: Changeable) -> Leeway:
        rule, value = given.about
        toggle = rule.fields.name
        option, law = f"{toggle}:{value}", self.law("one-selection")
        key = f"selection {option}"
        if any(each.startswith(f"{toggle}:") for each in (*self.situation.options, *self.situation.toggles)):
            return Leeway(key, (), self.law("question"))
        words = {"option": option, "name": rule.label, "word": title(str(value))}
        sets = {key: True, f"toggle {toggle}": True}
        sides = (Side(law, toggle, str(value)),)
        return Leeway(key, [self.change("select", sets, words, sides=sides)])
