"""`plan`: the earliest legal route to some feats, with the fewest picks.

Only a slice of the content is searched. Where hundreds of picks could serve one small need, such as training in a
skill, a stand-in that is at least as good as any of them takes their place. A best plan that uses no stand-in is the
best of all; one that does has it replaced by the real picks, and the search is made again. In the same way a need
that many picks could meet may simply be supposed met, until a best plan leans on that.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import islice

from ruleslawyer.arguments import check_count, check_level, check_time_limit, several
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.career import RARITIES
from ruleslawyer.model.prospect import Move, Prospect
from ruleslawyer.model.requirement import AtLeast, Elective, Group, Owns, Requirement, Story
from ruleslawyer.questions.builds.answers import Plan, PlanStep, Route
from ruleslawyer.questions.builds.obstacles import obstacles
from ruleslawyer.questions.builds.plan_facts import PlanFacts, Terms
from ruleslawyer.questions.builds.slicing import Slice
from ruleslawyer.questions.builds.supports import with_needs
from ruleslawyer.solver.requirements import name_of
from ruleslawyer.solver.search import Atoms, Search

_MOST_ROUNDS = 12


def plan(
    prospect: Prospect,
    goals: Sequence[str],
    *,
    by_level: int | None = None,
    avoid: Sequence[str] = (),
    rarity: str = RARITIES[-1],
    alternatives: int = 0,
    time_limit: float = 30,
    needs: bool = False,
) -> Plan:
    if not goals:
        raise RulesLawyerError("name at least one feat to plan for")
    if rarity not in RARITIES:
        raise RulesLawyerError(f"a rarity is one of {', '.join(RARITIES)}, not “{rarity}”", place="--rarity")
    check_level("--by-level", by_level, prospect.last_level)
    check_count("--alternatives", alternatives)
    check_time_limit(time_limit)
    named = prospect.syllabus.named
    last = max(by_level or prospect.last_level, prospect.start)
    avoided = frozenset(named(name).key for name in several(avoid))
    terms = Terms([prospect.prepared(named(name).key) for name in goals], last, avoided, RARITIES.index(rarity))
    planner = _Planner(prospect, terms, time.monotonic() + time_limit)
    names = tuple(goal.name for goal in terms.goals)
    routes = planner.routes(needs)
    moves, best = next(routes, ((), None))
    is_complete = planner.is_complete
    if best is None:
        because = (
            obstacles(prospect, terms, planner.facts(prospect.last_level, planner.pursued), planner.seconds_left)
            if is_complete
            else None
        )
        return Plan(
            name=prospect.name,
            goals=names,
            reached_at=None,
            optimal=False,
            complete=is_complete,
            because=because,
            notes=tuple(prospect.caveats),
        )
    return Plan(
        name=prospect.name,
        goals=names,
        reached_at=best.reached_at,
        optimal=is_complete,
        steps=best.steps,
        conditions=best.conditions,
        alternatives=tuple(route for _, route in islice(routes, alternatives)),
        complete=planner.is_complete,
        notes=tuple(prospect.caveats) if len(names) > 1 or _is_roundabout(moves, terms) else (),
        character=prospect.written(moves),
    )


def _musts(requirement: Requirement) -> list[Requirement]:
    """The parts that have no alternative."""
    if isinstance(requirement, Group) and requirement.needed == len(requirement.parts):
        return [each for part in requirement.parts for each in _musts(part)]
    return [requirement]


def _is_roundabout(moves: Sequence[Move], terms: Terms) -> bool:
    goals = {goal.key for goal in terms.goals}
    return any(move.pick.key in goals and move.level > move.pick.level + 1 for move in moves if move.pick)


class _Planner:
    def __init__(self, prospect: Prospect, terms: Terms, deadline: float) -> None:
        self._prospect, self._terms, self._deadline = prospect, terms, deadline
        self._expanded: list[str] = []
        self._earlier: list[set[str]] = []
        self.pursued: set[str] | None = set()
        self._rounds = 0
        self.is_complete = True

    @property
    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def facts(self, horizon: int, pursued: set[str] | None = None) -> PlanFacts:
        goals, part = [goal.key for goal in self._terms.goals], Slice(self._prospect, horizon, pursued)
        part.add([*goals, *self._expanded])
        facts = PlanFacts(
            self._prospect, self._terms, self._prospect.among(part.picks()), part.named_chain(goals), horizon
        )
        for need in part.deferred:
            facts.defer(need)
        for number, keys in enumerate(self._earlier):
            for place, pick in enumerate(facts.picks):
                if pick.key in keys:
                    facts.add("earlier_route", number, place)
        return facts

    def routes(self, needs: bool) -> Iterator[tuple[Sequence[Move], Route]]:
        """The best route, then the best that leaves out some pick of each earlier one, and so on."""
        terms = self._terms
        # Most goals can be had at their own level, and a short horizon makes a small program.
        horizon = min(max(self._prospect.start + 1, *(goal.level for goal in terms.goals)), terms.by_level)
        stride = 2
        while self.is_complete:
            facts = self.facts(horizon, self.pursued)
            atoms, self.is_complete = Search(["builds/plan"], facts, self.seconds_left).best()
            # A later level might do without what this plan has to assume.
            is_short = horizon < terms.by_level
            if atoms is None or (is_short and self.is_complete and self._assumes_what_picks_give(facts, atoms)):
                if not is_short:
                    return
                horizon, stride = min(horizon + stride, terms.by_level), stride * 2
                continue
            if atoms["supposed"]:
                self._pursue([list(facts.numbers)[number] for (number,) in atoms["supposed"]])
                continue
            taken = [facts.picks[place] for place, _, _ in atoms["takes"]]
            behind = [keys for pick in taken if (keys := self._prospect.expand(pick)) is not None]
            self._expanded += [key for keys in behind for key in keys]
            if not behind:
                moves = self._moves(facts, atoms)
                route = self._route(moves, facts, atoms)
                if needs:
                    started = time.monotonic()
                    route = with_needs(route, moves, self._prospect, facts, atoms, [goal.name for goal in terms.goals])
                    self._deadline += time.monotonic() - started  # Asking must not cost an alternative.
                yield moves, route
                detour = {pick.key for pick in taken if pick.cost} - {goal.key for goal in terms.goals}
                if not detour:
                    return
                self._earlier.append(detour)

    def _pursue(self, needs: Sequence[Requirement]) -> None:
        self._rounds += 1
        names = {name_of(need) for need in needs if isinstance(need, Owns | AtLeast)}
        self.pursued = None if self.pursued is None or self._rounds > _MOST_ROUNDS else self.pursued | names

    def _assumes_what_picks_give(self, facts: PlanFacts, atoms: Atoms) -> bool:
        requirements = list(facts.numbers)
        demands = (demand for pick in facts.picks if pick.key in facts.chain for demand in pick.demands)
        unavoidable = {part for demand in demands for part in _musts(demand.requirement) if isinstance(part, Story)}
        assumed = (requirements[number] for (number,) in atoms["assumed"])
        return any(each not in unavoidable and not isinstance(each, Elective) for each in assumed)

    def _moves(self, facts: PlanFacts, atoms: Atoms) -> list[Move]:
        batches, order = self._prospect.batches, [slot.kind for slot in self._prospect.slots]
        raises = [
            Move(batches[number].level, batches[number].kind, None, name, step, batches[number])
            for number, name, step in sorted(atoms["reaches"])
        ]
        # Picks far from the goals are the ones that the others rest on.
        takes = [Move(level, kind, facts.picks[place]) for place, kind, level in sorted(atoms["takes"], reverse=True)]
        return sorted([*raises, *takes], key=lambda move: (move.level, bool(move.pick) and move.kind not in order))

    def _route(self, moves: Sequence[Move], facts: PlanFacts, atoms: Atoms) -> Route:
        prospect, requirements = self._prospect, list(facts.numbers)
        steps = tuple(
            PlanStep(level, prospect.slot_name(kind), pick.name if pick else prospect.raise_name(quantity, step))
            for level, kind, pick, quantity, step, _ in moves
            if not pick or pick.name
        )
        assumed = [requirements[number] for (number,) in sorted(atoms["assumed"])]
        conditions = [
            *(each.text for each in assumed if isinstance(each, Story)),
            *(prospect.syllabus.describe(each) for each in assumed if isinstance(each, Owns | AtLeast)),
            *(f"{move.pick.name} is {RARITIES[move.pick.rarity]}" for move in moves if move.pick and move.pick.rarity),
        ]
        return Route(max(min(level for (level,) in atoms["done"]), 1), steps, tuple(conditions))
