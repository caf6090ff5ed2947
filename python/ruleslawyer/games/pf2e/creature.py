"""A creature during one preparation: what the steps read and change."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ruleslawyer.games.pf2e.actor_data import ActorData
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ActorRecord, ItemRecord
from ruleslawyer.games.pf2e.roll_options import RollOptions
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Expression, Wording
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.preparation import Assumptions, Fault, Preparation
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Read

if TYPE_CHECKING:
    from ruleslawyer.games.pf2e.statistics.roll import Roll

Offer = TypeVar("Offer")
GAME = RULEBOOK
_RULES = ItemRecord({"name": GAME.name, "type": "rules"}, "")


def game_step(phase: str) -> Source:
    """The source of what the game itself does in a phase."""
    return Source(GAME, when=table("elements")["phases"][phase])


class Offers:
    """What rules put forward for statistics to collect, by kind and selector, in the order of the rules."""

    def __init__(self) -> None:
        self._offers: dict[type, dict[str, list[Any]]] = defaultdict(dict)

    def add(self, offer: object, *selectors: str) -> None:
        for selector in selectors or ("",):
            self._offers[type(offer)].setdefault(selector, []).append(offer)

    def of(self, kind: type[Offer], selector: str = "") -> list[Offer]:
        return self._offers[kind].get(selector, [])

    def by_selector(self, kind: type[Offer]) -> Mapping[str, list[Offer]]:
        return self._offers[kind]


class Creature:
    def __init__(
        self, record: ActorRecord, compendium: Compendium, situation: Situation, assumptions: Assumptions
    ) -> None:
        self.record = record
        self.name = record.common.name
        self.type = record.common.type
        self.compendium = compendium
        self.situation = situation
        self.stated_level = record.common.level if situation.at_level is None else situation.at_level
        self.assumptions = assumptions
        self.preparation = Preparation(self.name, "", assumptions=self.assumptions.made)
        self.data = ActorData(record)
        self.options = RollOptions(self.name, situation)
        self.traits = Scope()
        """Its traits by name. Some become options only after the first phase of rules."""
        self.offers = Offers()
        self.items: list[Item] = []
        self.game_rules = Item(_RULES, "rules", GAME)
        """Carries the built-in rules that belong to no item."""
        self.implied_weapons: list[Item] = []
        """Weapons that are no items of their own, such as a fist."""
        self.roles: dict[str, Item] = {}
        """The items that paths name by their part: `class`, `wornArmor`, `heldShield` and so on."""
        self.conditions: list[tuple[Item, Condition]] = []
        """Each condition that has arrived so far, and what it takes for it to be there."""
        self.lores: dict[str, str] = {}
        """Labels by slug."""
        self.fixed_statistics: dict[str, Statistic] = {}
        """Those that are worked out during the preparation, and not again for each roll."""
        self.statistics_time: int | None = None
        self.invoked: set[str] = set()
        """The weapon traits and runes whose built-in rules have been run."""
        self.casts: dict[Item, dict[str, Expression]] = {}
        """The options that casting a spell adds to each roll for it."""
        self.obstacles: dict[Item, list[tuple[Wording, Condition]]] = {}
        """What may make it impossible to use an item as the question supposes."""
        self.toggles: list[str] = []
        """The options of its toggles, and of their selections."""
        self.option_spelling = "--option {}"
        """How whoever asks would supply a roll option, for the hints in proofs."""
        self.has_ephemeral_effects = False
        self.rolls: dict[Statistic, Roll] = {}
        """The setting of each statistic that has been built."""
        self.facing: Callable[[Roll], Creature | None] = lambda _: None
        """The other creature of a roll, as Foundry prepares it for that roll, with its statistics listed."""
        self.seen_of_other: Callable[[Roll], list[Layer]] = lambda _: []
        """The options that a roll sees of the other creature."""

    @property
    def is_character(self) -> bool:
        return self.type == "character"

    @property
    def level(self) -> Read:
        return self.data.read("level")

    def of_type(self, *types: str) -> list[Item]:
        return [item for item in self.items if item.type in types]

    def settled_read(self, path: str) -> Read:
        """A path as it stood when Foundry made the statistics. Later writes change the data and no total."""
        cell = self.data.cell(path)
        return cell.read() if self.statistics_time is None else cell.read_at(self.statistics_time)

    def attribute(self, attribute: str) -> Expression:
        return self.settled_read(f"system.abilities.{attribute}.mod")

    def fault(
        self, source: Source, reason: str, matters: Condition = ALWAYS, selectors: frozenset[str] | None = None
    ) -> None:
        self.preparation.faults.append(Fault(source, reason, matters, selectors))

    def note(self, wording: Wording, condition: Condition = ALWAYS) -> None:
        self.preparation.notes.append((wording, condition))

    def rule_out(self, item: Item, wording: Wording, condition: Condition = ALWAYS) -> None:
        """The numbers of its rolls are still explained, with this as a note, but they have no odds."""
        self.note(wording, condition)
        self.obstacles.setdefault(item, []).append((wording, condition))
