"""The setting of one statistic: its domains, and the options that its predicates see."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ruleslawyer.games.formulas import Lookup
from ruleslawyer.games.pf2e.creature import Creature, Offer
from ruleslawyer.games.pf2e.elements.options import Retest
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import actor_path
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.predicates import Predicate, bind
from ruleslawyer.games.pf2e.tables import RANKS, table
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import FALSE, TRUE, Apply, Choose, Constant, Expression, Given
from ruleslawyer.model.operators import EQUAL
from ruleslawyer.model.options import Layer, Scope, View
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT

_RANK_OPTIONS = [(f"proficiency:{name}", Constant(number)) for number, name in enumerate(RANKS)]
_HOOKS = ("item:trait:", "item:tag:", "item:rune:property:")


class Domain(NamedTuple):
    name: str
    reach: Condition = ALWAYS
    """Some domains depend on what the solver finds, such as the attribute that an attack uses."""
    shared: bool = True
    """The statistic itself has it, and not only its check or its DC."""


def domains_for(section: str, kind: str, /, **parts: str) -> list[Domain]:
    """The domains that `kb/pf2e/tables/domains.yaml` lists."""
    return list(_domains(section, kind, tuple(parts.items())))


@lru_cache(maxsize=1024)
def _domains(section: str, kind: str, parts: tuple[tuple[str, str], ...]) -> tuple[Domain, ...]:
    known = {name: part for name, part in parts if part}
    templates = [t for t in table("domains")[section][kind] if all(name in known for name in re.findall(r"{(\w+)}", t))]
    return tuple(Domain(template.format_map(known), ALWAYS, section != "uses") for template in templates)


class Roll:
    def __init__(
        self, creature: Creature, domains: Iterable[Domain], options: Iterable[str] = (), item: Item | None = None
    ) -> None:
        self.creature = creature
        self.item = item
        self.domains: dict[str, Domain] = {}
        self.add_domains(domains)
        self.own = Scope()
        self.own.give(options, TRUE)
        self.shared = Scope()
        """Options that the other creature of the roll sees too, such as the traits of an effect."""
        self.shared.flags |= creature.casts.get(item, {}) if item else {}
        self.is_damage = False
        self.roots: Mapping[str, Lookup] = {"target": self._target_path}
        """What formulas can reach besides the actor and the rule's item."""
        self.retested = Scope()

    def add_domains(self, domains: Iterable[Domain], reach: Condition = ALWAYS) -> None:
        for domain in domains:
            self.domains.setdefault(
                domain.name, domain if reach is ALWAYS else Domain(domain.name, reach, domain.shared)
            )

    def set_rank(self, rank: Expression) -> None:
        for option, number in _RANK_OPTIONS:
            self.own.flags[option] = Apply(EQUAL, (rank, number))

    def retest_options(self) -> None:
        """RollOptions get a second chance, now that the roll's own options are known."""
        offers = [(retest, domain) for retest, domain in self.offered(Retest) if retest.could_differ]
        for retest, domain in sorted(offers, key=lambda offer: offer[0].order):
            retest.apply(self.retested, self.view(retest.rule.item), domain.reach)

    def offered(self, kind: type[Offer]) -> list[tuple[Offer, Domain]]:
        """What rules offer this roll, by domain. A rule that names two of its domains comes twice."""
        if not (offers := self.creature.offers.by_selector(kind)):
            return []
        return [(offer, domain) for name, domain in self.domains.items() if name in offers for offer in offers[name]]

    def could_concern(self, only_if: Predicate) -> bool:
        """A built-in rule for a trait, tag or rune is not stated for an item that nothing could give one."""
        hook = only_if[0] if only_if else None
        if not (self.item and isinstance(hook, str) and hook.startswith(_HOOKS)):
            return True
        return hook.removeprefix("item:") in self.item.scope.flags or hook in self.creature.options.supposed.flags

    def view(self, parent: Item | None = None, *extra: Layer) -> View:
        options = self.creature.options
        layers = [Layer(self.own), Layer(self.shared), *options.layers(), *self.creature.seen_of_other(self), *extra]
        for name, reach, _ in self.domains.values():
            if name != "all" and name in options.domains:
                layers.append(Layer(_within(options.domains[name], reach)))
        if self.item:
            layers.append(Layer(self.item.scope, "item:"))
        if parent:
            layers.append(Layer(parent.scope, "parent:"))
        item = self.item.name if self.item else "the effect" if "saving-throw" in self.domains else ""
        phrases = Phrasebook(self.creature.name, item, parent.name if parent else "")
        return View(tuple(layers), phrases, (options.supposed, self.retested))

    def _target_path(self, path: str) -> Expression:
        target = self.creature.facing(self) if self.is_damage else None
        return actor_path(target, path) if target else Given(ABSENT, "there is no target")

    def test(self, predicate: Predicate, parent: Item | None = None, *extra: Layer) -> Condition:
        return bind(predicate, self.view(parent, *extra)) if predicate else ALWAYS


def _within(scope: Scope, reach: Condition) -> Scope:
    if reach is ALWAYS:
        return scope
    current = {option: flag.read() if isinstance(flag, Cell) else flag for option, flag in scope.flags.items()}
    return Scope({option: Choose(reach, truth, FALSE) for option, truth in current.items()}, scope.measures)
