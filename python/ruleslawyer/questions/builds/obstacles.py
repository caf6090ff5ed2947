"""Why there is no plan: a minimal set of requirements that cannot all hold."""

from collections.abc import Iterator

from ruleslawyer.model.career import RARITIES, STAND_IN
from ruleslawyer.model.prospect import Prospect
from ruleslawyer.model.requirement import NOTHING, AtLeast, Owns, leaves
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.builds.judging import CLAUSE_KINDS
from ruleslawyer.questions.builds.plan_facts import PlanFacts, Terms
from ruleslawyer.solver.search import Search, Term

_MOST_SHOWN = 12
_LEAST_SECONDS = 5


def obstacles(prospect: Prospect, terms: Terms, facts: PlanFacts, seconds: float) -> Reason:
    rules = dict(_rules(prospect, terms, facts))
    for rule in rules:
        facts.add("relaxable", rule)
    by_atom: dict[Term, Reason] = {("relaxed", rule): reason for rule, reason in rules.items()}
    search = Search(["builds/plan"], facts, max(seconds, _LEAST_SECONDS))
    conflict, is_minimal = search.conflict(list(by_atom))
    # A way out that only supposes some need met does not prove that a rule is to blame.
    is_minimal = is_minimal and search.needs_each(conflict, [("supposed", each) for each in facts.deferred])
    reasons = list(dict.fromkeys(by_atom[atom] for atom in conflict))
    if len(reasons) > _MOST_SHOWN:
        rest = reasons[_MOST_SHOWN - 1 :]
        reasons[_MOST_SHOWN - 1 :] = [Reason("others", f"{len(rest)} more, which close the other routes", tuple(rest))]
    lead = "these cannot all hold" + ", though some may be needless" * (not is_minimal)
    return Reason("conflict", lead, tuple(reasons))


def _rules(prospect: Prospect, terms: Terms, facts: PlanFacts) -> Iterator[tuple[Term, Reason]]:
    """Each rule that could be to blame. Those near the goals come first, and are preferred."""
    for number, goal in enumerate(terms.goals):
        yield ("goal", number), Reason("goal", f"{goal.name} is wanted")
    if terms.by_level < prospect.last_level:
        yield ("deadline",), Reason("deadline", f"it is wanted by level {terms.by_level}")
    owned = {pick.key for pick in prospect.owned}
    for place, pick in enumerate(facts.picks):
        if pick.key in owned or STAND_IN in pick.fits or not pick.cost:
            continue
        if pick.key in terms.avoided or pick.rarity > terms.rarity:
            why = "is to be avoided" if pick.key in terms.avoided else f"is {RARITIES[pick.rarity]}"
            yield ("excluded", place), Reason("excluded", f"{pick.name} {why}")
        can_be_taken = pick.fits or pick.key in facts.chain
        if pick.level > 1 and can_be_taken:
            yield ("level", place), Reason("level", f"{pick.name} cannot be taken before level {pick.level}")
        for number, demand in enumerate(pick.demands if can_be_taken else ()):
            text = (
                f"{pick.name} needs “{demand.text}”" if demand.kind in CLAUSE_KINDS else f"{pick.name}: {demand.text}"
            )
            yield ("demand", place, number), Reason("demand", text)
        if pick.key in facts.chain:
            yield ("slot", place), Reason("slot", f"{pick.name} {_where_it_fits(prospect, facts, place)}")
    for kind in dict.fromkeys(slot.kind for slot in prospect.slots if slot.kind != STAND_IN):
        levels = ", ".join(
            str(slot.level) for slot in prospect.slots if slot.kind == kind and slot.level <= terms.by_level
        )
        yield ("room", kind), Reason("room", f"there is one {prospect.slot_name(kind)} slot at each of levels {levels}")
    for number, batch in enumerate(prospect.batches):
        if batch.level <= terms.by_level:
            yield (
                ("size", number),
                Reason("room", f"level {batch.level} gives {batch.size} {prospect.slot_name(batch.kind)}"),
            )


def _where_it_fits(prospect: Prospect, facts: PlanFacts, place: int) -> str:
    kinds = {slot.kind for slot in prospect.slots}
    ways = []
    for kind, requirement in facts.picks[place].fits.items():
        needs = [
            prospect.syllabus.describe(leaf) for leaf, _ in leaves(requirement) if isinstance(leaf, Owns | AtLeast)
        ]
        if kind in kinds:
            ways.append(
                f"{prospect.slot_name(kind)} slots" + f", given {' or '.join(needs)}" * (requirement != NOTHING)
            )
    return f"goes only in {'; or in '.join(ways)}" if ways else "fits no slot, so something has to give it"
