"""A planning problem as facts."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ruleslawyer.model.career import LEVEL, STAND_IN, Gain, Pick
from ruleslawyer.model.prospect import Prospect
from ruleslawyer.model.requirement import Elective, Requirement, Story, leaves
from ruleslawyer.questions.builds.lacks import CurrentLack, Restating
from ruleslawyer.solver.requirements import RequirementFacts, name_of

_NOBODY = -1


class Terms(NamedTuple):
    """What a plan is asked for, and what it may use."""

    goals: Sequence[Pick]
    by_level: int
    avoided: frozenset[str]
    rarity: int


class PlanFacts(RequirementFacts):
    def __init__(self, prospect: Prospect, terms: Terms, picks: Sequence[Pick], chain: set[str], horizon: int) -> None:
        super().__init__()
        self.picks, self.chain, self._prospect = picks, chain, prospect
        self._places = {pick.key: place for place, pick in enumerate(picks)}
        self._restating = Restating({pick.key: pick for pick in picks})
        self.deferred: list[int] = []
        self.add("start", prospect.start)
        self.add("horizon", horizon)
        self.add("deadline", terms.by_level)
        self.add("roomy", STAND_IN)
        for number, goal in enumerate(terms.goals):
            self.add("goal", number, self._places[goal.key])
        for kind, level, is_compulsory in prospect.slots:
            self.add("slot", kind, level)
            if is_compulsory:
                self.add("compulsory", kind, level)
        owned, kinds = {pick.key for pick in prospect.owned}, {kind for pick in picks for kind in pick.fits}
        for place, pick in enumerate(picks):
            self._state_links(place, pick, kinds)
            if pick.key in owned:
                self.add("given", place)
            self._state_pick(place, pick, terms, pick.key in chain)
        self._state_batches(horizon)
        self._state_gains(horizon)
        for requirement, number in self.numbers.items():
            if isinstance(requirement, CurrentLack):
                self.add("current", number)
            elif isinstance(requirement, Elective):
                self.add("assumable", number)
                self.add("elective", number)

    def defer(self, need: Requirement) -> None:
        if need in self.numbers:
            self.deferred.append(self.numbers[need])
            self.add("deferred", self.numbers[need])

    def _state_pick(self, place: int, pick: Pick, terms: Terms, is_in_chain: bool) -> None:
        self.add("pick", place, pick.level, pick.most, pick.cost)
        for kind, requirement in pick.fits.items():
            self.add("fits", place, kind, self.requirement(requirement))
            if kind in pick.exempt_in:
                self.add("exempt", place, kind)
        for number, demand in enumerate(pick.demands):
            self.add("demand", place, number, self.requirement(self._restating.demand(demand.requirement, pick)))
            # A detour may not rest on what only the GM can give. What the goal itself calls for has to.
            for leaf, wanted in leaves(demand.requirement) if is_in_chain else ():
                if wanted and (isinstance(leaf, Story) or self._prospect.syllabus.is_open_ended(name_of(leaf))):
                    self.add("assumable", self.requirement(leaf))
        marks = {
            "excluded": (pick.stands_for or pick.key) in terms.avoided or pick.rarity > terms.rarity,
            "unusual": pick.rarity,
            "stand_in": STAND_IN in pick.fits,
            "looks_back": pick.looks_back,
        }
        for predicate in filter(marks.get, marks):
            self.add(predicate, place)
        if pick.once_a_level:
            self.add("once_a_level", place, pick.once_a_level)

    def _state_links(self, place: int, pick: Pick, kinds: set[str]) -> None:
        for key, level, condition in pick.grants:
            if key in self._places:
                self.add("grant", place, self._places[key], level, self.requirement(condition))
        for kind, level, condition in pick.opens:
            if kind in kinds:
                self.add("opening", place, kind, level, self.requirement(condition))

    def _state_batches(self, horizon: int) -> None:
        batches = [(number, each) for number, each in enumerate(self._prospect.batches) if each.level <= horizon]
        stated: set[tuple[int, str]] = set()
        # What a raise takes may itself be raised.
        while (
            raises := {(number, name) for number, each in batches for name in self.names & each.quantities.keys()}
            - stated
        ):
            for number, name in sorted(raises):
                self.add("may_raise", number, name, self.requirement(self._prospect.batches[number].quantities[name]))
            stated |= raises
        for number, batch in batches:
            self.add("batch", number, batch.level, batch.size, batch.ceiling)
            self.add("batch_cost", number, batch.cost)
        for (earlier, one), (later, other) in pairwise(batches):
            if one.level == other.level:
                self.add("follows", later, earlier)
        for (first, one), (second, other) in combinations(batches, 2):
            if one.group and one.group == other.group:
                self.add("together", first, second)

    def _state_gains(self, horizon: int) -> None:
        self.add("given", _NOBODY)
        by_name: dict[str, list[tuple[int, Gain]]] = defaultdict(list)
        for gain in [*self._prospect.gains, *(Gain(LEVEL, level, level) for level in range(horizon + 1))]:
            by_name[gain.name].append((_NOBODY, gain))
        for place, pick in enumerate(self.picks):
            for gain in pick.gains:
                by_name[gain.name] += [(place, gain)] * gain.is_sure
        for alias, (name, left_out) in self._restating.aliases.items():
            places = {self._places[key] for key in left_out}
            by_name[alias] = [
                (place, gain._replace(name=alias)) for place, gain in by_name[name] if place not in places
            ]
        while names := sorted(self.names & by_name.keys()):  # A condition may ask about further names.
            for place, gain in (each for name in names for each in by_name.pop(name)):
                if gain.adds:
                    self.add("addition", place, gain.name, gain.amount, gain.level)
                else:
                    self.add("gain", place, gain.name, gain.amount, gain.level, self.requirement(gain.condition))
