"""Conditions that the solver proves never to hold or never to fail, and divisors that it proves to be 0."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw
from ruleslawyer.games.dnd5e.audit.freedom import FreeScope
from ruleslawyer.games.dnd5e.features import Subfeature
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Noun, Number, Operation, Variable
from ruleslawyer.model import operators
from ruleslawyer.model.condition import Condition, Truthy, negation
from ruleslawyer.solver.unknowns import Claims


class _Test(NamedTuple):
    at: str
    formula: Formula
    holds: Condition
    fails: Condition


def _tests(scope: FreeScope, at: str, formulas: Sequence[Formula]) -> list[_Test]:
    held = [scope.compile(formula).holds for formula in formulas]
    return [_Test(f"{at}.{place}", formulas[place], each, negation(each)) for place, each in enumerate(held)]


def may_fire(copy: Copy, subfeature: Subfeature, knowing: Mapping[tuple[str, str], str], at: str) -> bool:
    """False if the solver proves that the subfeature cannot get as far as the field `at`."""
    own, of_effects = _lists(FreeScope(copy, knowing), subfeature)
    tests = own + (of_effects[int(at.split(".")[1])] if at.startswith("effects.") and at.endswith(".effect") else [])
    conditions = [] if at.startswith("conditions") else [each.holds for each in tests]
    return not (conditions and Claims(conditions).clash(conditions))


def _lists(scope: FreeScope, subfeature: Subfeature) -> tuple[list[_Test], list[list[_Test]]]:
    own, of_effects = _tests(scope, "conditions", subfeature.conditions), []
    for place, outcome in enumerate(subfeature.outcomes):
        scope.enter(outcome)
        of_effects.append(_tests(scope, f"effects.{place}.condition", outcome.conditions))
        scope.leave(outcome)
    return own, of_effects


def settled_conditions(copy: Copy) -> Iterator[Flaw]:
    for index, subfeature in copy.feature.subfeatures.items():
        own, of_effects = _lists(scope := FreeScope(copy), subfeature)
        scope.pass_time()
        ends = [
            _tests(scope, f"effects.{place}.duration", [outcome.ends])
            for place, outcome in enumerate(subfeature.outcomes)
            if isinstance(outcome.ends, Formula)
        ]
        if not (tests := [each for part in (own, *of_effects, *ends) for each in part]):
            continue
        claims = Claims([condition for each in tests for condition in (each.holds, each.fails)])
        if core := _core(claims, own):
            yield from _never(copy, index, core, "this subfeature never fires")
            continue
        for part in filter(None, of_effects):
            if core := _core(claims, own + part):
                yield from _never(copy, index, core, "this effect never happens")
        for part in ends:
            if core := _core(claims, part):
                yield from _never(copy, index, core, "this effect never ends", is_mild=True)
        for test in tests:
            if _is_meant_to_vary(test.formula) and claims.clash([test.fails]):
                message = f"{test.formula.text} is always true{_given(copy, [test])}"
                yield Flaw("always-true", index, test.at, message, {"condition": test.formula.text})


def _core(claims: Claims, tests: list[_Test]) -> list[_Test]:
    core = claims.clash([each.holds for each in tests])
    return [each for each in tests if each.holds in core]


def _never(copy: Copy, index: int, core: list[_Test], result: str, *, is_mild: bool = False) -> Iterator[Flaw]:
    if copy.origin and all(_is_switch(each.formula) for each in core):
        return
    texts, given = [each.formula.text for each in core], _given(copy, core)
    verdict = "is never true" if len(core) == 1 else "cannot hold together"
    message = f"{' and '.join(texts)} {verdict}{given}, so {result}"
    fix = "If any one of them is to be enough, join them with `|`." * (len(core) > 1)
    yield Flaw("never-true", index, core[-1].at, message, {"core": texts}, fix, "warning" if given or is_mild else None)


def _is_switch(formula: Formula) -> bool:
    """It reads only what the creature gives, which is how a creature turns a part of a shared feature on or off."""
    leaves = [node for node in formula.nodes if isinstance(node, Attribute | Variable | Noun)]
    return bool(leaves) and all(isinstance(each, Variable) and not each.is_private for each in leaves)


def _given(copy: Copy, tests: list[_Test]) -> str:
    variables = (node for each in tests for node in each.formula.nodes if isinstance(node, Variable))
    values = {node.name: value for node in variables if (value := copy.given(node)) is not None}
    return f" with {', '.join(f'{name} = {value}' for name, value in values.items())}" if values else ""


def _is_meant_to_vary(formula: Formula) -> bool:
    """Not so a plain number, a creature's switch, or a place to `store`. And `any` fails if nobody is there."""
    nouns = {node.text for node in formula.nodes if isinstance(node, Noun)}
    nouns |= {node.holder for node in formula.nodes if isinstance(node, Attribute)}
    return nouns <= {"self", "creature"} and not (
        isinstance(formula.root, Number) or formula.stores or _is_switch(formula)
    )


def zero_divisors(copy: Copy) -> Iterator[Flaw]:
    for index, at, formula in copy.formulas():
        if divisions := [node for node in formula.nodes if isinstance(node, Operation) and node.name == "/"]:
            compiled = FreeScope(copy).compile(formula)
            divisors = [compiled.value_of(each.operands[1]) for each in divisions]
            are_usable = [negation(Truthy(operators.EQUAL(each, 0))) for each in divisors]
            claims = Claims(are_usable)
            for division, is_usable in zip(divisions, are_usable, strict=True):
                if claims.clash([is_usable]):
                    message = formula.at(division.token, "it always divides by 0")
                    yield Flaw("division-by-zero", index, at, message, {"token": division.token.number})
