"""Names each way in which a record departs from what the solver decided, and claims no more than the record shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ruleslawyer.model.saved_roll import Mark, Pools
from ruleslawyer.model.statistic import DamageTerm, Line
from ruleslawyer.model.values import Number, from_json, signed
from ruleslawyer.questions import damage
from ruleslawyer.questions.answers import Modifier
from ruleslawyer.questions.rolls.answers import Difference
from ruleslawyer.questions.rolls.deciding import IN_THE_CONTEST, Decided

_BY_WHOM = "by hand or by a module"


def terms_of(roll: Decided) -> list[DamageTerm]:
    dealt = [line for line, each in roll.modifiers.items() if line.portion and each.verdict == "applies"]
    return [roll.solution.damage_term(line) for line in dealt]


def differences(roll: Decided) -> tuple[Difference, ...]:
    causes = [each for line, mark in roll.replay.marks.items() for each in _of_line(line, mark, roll)]
    return (*causes, *(_of_damage(roll) if roll.replay.damage else _of_check(roll)))


def _named(modifier: Modifier) -> str:
    amount = modifier.details.get("dice") or (modifier.value is not None and signed(from_json(modifier.value)))
    return f"{modifier.label} {amount}" if amount else modifier.label


def _of_line(line: Line, mark: Mark, roll: Decided) -> Iterator[Difference]:
    modifier, stopped = roll.modifiers[line], roll.solution.stopped_at(line)
    name, why = _named(modifier), modifier.because.text
    if mark.is_stray and mark.counted:
        yield Difference("added", f"{name} names no source, so it was probably added {_BY_WHOM}", modifier.id)
    is_unmarked = stopped is not None and line.gates[stopped].condition is mark.unmarked_gate
    if mark.counted == (modifier.verdict == "applies") or is_unmarked:
        return
    if mark.doubt:
        code, text = "undecidable", f"Foundry {'counted' if mark.counted else 'left out'} {name}; {mark.doubt}"
    elif modifier.verdict not in IN_THE_CONTEST:
        code, text = "switched-on", f"{name} was switched on {_BY_WHOM}, although {why}"
    elif mark.switched_off:
        code, text = "switched-off", f"{name} was switched off {_BY_WHOM}, although the rules give it"
    elif line not in roll.as_switched:
        code, text = "undecidable", f"Foundry left out {name}, and the record does not show why"
    elif roll.as_switched[line] == mark.counted:
        fate = "counted, since Foundry left out its rival" if mark.counted else "lost to a rival that Foundry counted"
        code, text = "knock-on", f"{name} {fate}"
    elif mark.counted:
        code, text = "stacking", f"Foundry counted {name}, although {why}"
    else:
        code, text = "stacking", f"Foundry left out {name}, although it is switched on and nothing outstacks it"
    yield Difference(code, text, modifier.id)


def _of_check(roll: Decided) -> Iterator[Difference]:
    replay, recorded = roll.replay, roll.replay.recorded_total
    counted = [roll.modifiers[line] for line, mark in replay.marks.items() if mark.counted and not mark.unmarked_gate]
    listed = sum(each.value or 0 for each in counted)
    if round(listed - recorded, 3):
        text = f"Foundry rolled with {signed(recorded)}, but what it counted comes to {signed(from_json(listed))}"
        yield Difference("unlisted", text)
    if recorded != roll.total:
        yield Difference("total", f"Foundry rolled with {signed(recorded)}; the rules give {signed(roll.total)}")
    degree = replay.check and replay.check.recorded_degree
    if degree and roll.grade and degree != roll.grade.degree:
        theirs, ours = degree.replace("-", " "), roll.grade.degree.replace("-", " ")
        yield Difference("degree", f"Foundry recorded a {theirs}; the rules give a {ours}")


def _of_damage(roll: Decided) -> Iterator[Difference]:
    recorded, terms = roll.replay.damage, terms_of(roll)
    assert recorded
    if recorded.has_base and recorded.recorded_pools is not None:
        if _flattened(_pools(terms, recorded.is_critical)) != _flattened(recorded.recorded_pools):
            ours = damage.formula(terms, critical=recorded.is_critical)
            yield Difference("formula", f"Foundry rolled {recorded.recorded_formula}; the rules give {ours}")
    elif roll.replay.recorded_total != roll.total:
        yield Difference(
            "total", f"Foundry added {signed(roll.replay.recorded_total)}; the rules give {signed(roll.total)}"
        )


def _pools(terms: Sequence[DamageTerm], is_critical: bool) -> Pools:
    pools: dict[tuple[str, str], dict[int, Number]] = defaultdict(lambda: defaultdict(int))
    for term in terms:
        times = term.on_critical if is_critical else term.on_hit
        pool = pools[damage.PERSISTENT * (term.category == damage.PERSISTENT), term.type]
        pool[0] += times * term.flat
        pool[term.faces] += times * term.dice
    return pools


def _flattened(pools: Pools) -> dict[tuple[str, str, int], Number]:
    return {(*key, faces): number for key, pool in pools.items() for faces, number in pool.items() if number}
