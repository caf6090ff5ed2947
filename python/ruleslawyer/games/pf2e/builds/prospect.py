"""A Pathfinder character with levels ahead of it, new or from a file."""

from collections.abc import Sequence
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.builds import raises, slots
from ruleslawyer.games.pf2e.builds.offers import Offers
from ruleslawyer.games.pf2e.builds.profiles import ANY_ATTRIBUTE
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus, syllabus
from ruleslawyer.games.pf2e.builds.writing import written
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SKILLS, table
from ruleslawyer.games.suppositions import refuse_others
from ruleslawyer.model.career import STAND_IN, Gain, Pick, Slot
from ruleslawyer.model.prospect import Batch, Move
from ruleslawyer.model.requirement import NOTHING, AtLeast, Elective, Owns
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.library import Library

ORIGINS = {"ancestry": "self:ancestry:", "heritage": "heritage:", "background": "background:"}
_NO_JOURNAL = "The packs lack the archetypes’ journal, so no route through an additional feat was considered."
_ANY_BACKGROUND = Pick(
    "any background",
    "",
    gains=[Gain("skill:lore:rank"), *(Gain(f"background-boost:{each}") for each in (*ATTRIBUTES, ANY_ATTRIBUTE))],
    fits={"own-background": NOTHING},
    cost=0,
)


class Prospect(Offers):
    def __init__(self, content: Syllabus, name: str, start: int, owned: Sequence[Pick], closed: Sequence[str]) -> None:
        super().__init__(content, ["class:", *closed], [pick.key for pick in owned])
        self.name, self.start, self.owned = name, start, owned
        self.last_level: int = table("builds")["last_level"]
        self.skills = [f"skill:{skill}:rank" for skill in SKILLS]
        self.skills += [name for name in content.lookup("needers") if name.startswith("skill:") and "lore" in name]
        self.gains = [Gain(skill, 0) for skill in self.skills]
        electives = (name for name in content.lookup("electives") if not name.startswith(tuple(closed)))
        self.gains += [Gain(name, condition=Elective(content.describe(Owns(name)))) for name in electives]
        self.slots = [Slot(STAND_IN, start + 1)]
        self.batches: list[Batch] = []
        self.variants: Sequence[str] = ()
        self.caveats: Sequence[str] = () if content.has_journal else (_NO_JOURNAL,)

    def add_levels(self, own_class: ItemRecord, variants: Sequence[str]) -> None:
        self.variants = variants
        self.slots += [slot for slot in slots.feat_slots(own_class, variants) if slot.level > self.start]
        self.batches += raises.later_batches(own_class, self.skills, self.start)

    def among(self, picks: Sequence[Pick]) -> list[Pick]:
        return super().among(picks) + [_ANY_BACKGROUND] * (self.start == 0)

    def slot_name(self, kind: str) -> str:
        if "#" in kind:
            return f"choice for {self.syllabus.choice(kind)[0].term.name}"
        return str(table("builds")["slot_names"].get(kind, kind))

    def raise_name(self, quantity: str, step: int) -> str:
        if quantity in raises.MODIFIERS:
            return str(ATTRIBUTES[raises.MODIFIERS[quantity]])
        return self.syllabus.describe(AtLeast(quantity, step))

    def written(self, steps: Sequence[Move]) -> dict[str, Any] | None:
        return None if self.start else written(self.syllabus, self.owned, self.variants, steps)


def new_prospect(library: Library, class_name: str, ancestry: str | None, situation: Situation) -> Prospect:
    refuse_others(situation, ("variants", "by_the_book"), "a plan that starts from a class")
    content, known = syllabus(library, thorough=False), table("creature")["variants"]
    for variant in situation.variants:
        if variant not in known:
            raise RulesLawyerError(
                f"“{variant}” is not a known variant.{did_you_mean(variant, known)}", place="--variant"
            )
    keys = [
        content.key_named(name, kind)
        for name, kind in ((ancestry, "ancestry"), (class_name, "class"))
        if name is not None
    ]
    owned = [content.pick(key) for key in keys]
    own_class = Compendium(library).of_type(content.profile(keys[-1]).link, "class")
    prospect = Prospect(
        content, " ".join(pick.name for pick in owned), 0, owned, [ORIGINS["ancestry"]] * bool(ancestry)
    )
    prospect.gains += [Gain(name, 0) for name in raises.MODIFIERS]
    prospect.slots += [Slot(f"own-{kind}", 1) for kind in ORIGINS if kind != "ancestry" or not ancestry]
    prospect.slots.append(Slot(slots.CLASS_ARCHETYPE, 1))
    prospect.batches += raises.first_batches(own_class, prospect.skills)
    prospect.add_levels(own_class, situation.variants)
    return prospect
