"""`never-true` and `always-true`: predicates, and parts of them, whose outcome no creature and no roll can change."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.predicate_fields import Mention, mentions, predicates_in
from ruleslawyer.games.pf2e.audit.satisfiability.parts import branches, conjuncts
from ruleslawyer.games.pf2e.audit.satisfiability.sight import Blindness, blindness
from ruleslawyer.games.pf2e.audit.worlds import claim, world
from ruleslawyer.games.pf2e.predicates import checked
from ruleslawyer.model.fault import Fault, Severity
from ruleslawyer.model.survey import Survey, SurveyedRule
from ruleslawyer.solver.satisfiability import Claim, Core, core, outcomes


class _Test(NamedTuple):
    """A predicate, with what it cannot see where it stands. Equal ones are solved once."""

    statements: list[Any]
    blind: dict[str, Blindness]
    places: list[tuple[SurveyedRule, str]]

    def claim(self, statements: Sequence[Any], *, only_sure: bool = False) -> Claim:
        return claim(statements, {name: each.law for name, each in self.blind.items() if each.is_sure or not only_sure})


def constant_predicates(survey: Survey) -> Iterator[Fault]:
    tests, open_tests = _tests(survey), []
    for test, outcome in zip(tests, outcomes((test.claim(test.statements) for test in tests), world()), strict=True):
        if not outcome.can_hold:
            yield from _never_true(test, test.statements)
        elif not outcome.can_fail:
            yield from _always_true(test, test.statements)
        else:
            open_tests.append(test)
    yield from _dead_branches(open_tests)
    yield from _idle_guards(open_tests)


def _dead_branches(tests: list[_Test]) -> Iterator[Fault]:
    asked = [(test, branch) for test in tests for branch in branches(test.statements, test.blind)]
    claims = [[*conjuncts([branch.statement]), *branch.beside] for _, branch in asked]
    found = outcomes((test.claim(each) for (test, _), each in zip(asked, claims, strict=True)), world())
    reported = set()
    for (test, branch), statements, outcome in zip(asked, claims, found, strict=True):
        # One is enough, since the others often lie within it or have the same cause.
        if not outcome.can_hold and id(test) not in reported:
            reported.add(id(test))
            yield from _never_true(test, statements, branch.statement)


def _idle_guards(tests: list[_Test]) -> Iterator[Fault]:
    asked = [(test, each) for test in tests if test.statements[1:] for each in test.statements if _may_be_idle(each)]
    for (test, each), outcome in zip(
        asked, outcomes((test.claim([each]) for test, each in asked), world()), strict=True
    ):
        if not outcome.can_fail:
            yield from _always_true(test, [each])


def _may_be_idle(statement: Any) -> bool:
    """Options, or a choice among options, fail when none is present."""
    return isinstance(statement, dict) and not all(isinstance(each, str) for each in statement.get("or", [None]))


def _tests(survey: Survey) -> list[_Test]:
    read: dict[str, tuple[list[Any], list[Mention]]] = {}
    tests: dict[tuple[object, ...], _Test] = {}
    for rule in (rule for rule in survey.rules if rule.piece.is_checked and rule.phase):
        for field, predicate in predicates_in(rule.raw):
            if (text := repr(predicate)) not in read:
                read[text] = _statements(predicate), list(dict.fromkeys(mentions(predicate)))
            statements, mentioned = read[text]
            if statements:
                sought = mentioned if "." not in field else ()
                blind = {each.option: why for each in sought if (why := blindness(survey, rule, field, each))}
                tests.setdefault((text, *blind.values()), _Test(statements, blind, [])).places.append((rule, field))
    return list(tests.values())


def _statements(predicate: Any) -> list[Any]:
    """All that has to hold. Nothing, if the predicate is malformed."""
    try:
        return conjuncts(checked(predicate))
    except ValueError:
        return []


def _shown(statement: Any) -> str:
    return f"`{statement if isinstance(statement, str) else json.dumps(statement, ensure_ascii=False)}`"


def _because(found: Core) -> str:
    return f", since {', and '.join(found.laws)}" if found.laws else ""


def _fix(test: _Test, found: Core) -> str:
    return " ".join(dict.fromkeys(each.fix for each in test.blind.values() if each.law in found.laws and each.fix))


def _never_true(test: _Test, statements: list[Any], branch: Any = None) -> Iterator[Fault]:
    sure = core(test.claim(statements, only_sure=True), world())
    if not (found := sure or core(test.claim(statements), world())):
        return
    members = [statements[place] for place in found.statements]
    clash = " and ".join(map(_shown, members)) + (" cannot hold together" if len(members) > 1 else " cannot hold")
    is_plain = len(members) == 1 and isinstance(members[0], str) and members[0] in test.blind and len(found.laws) == 1
    reason = found.laws[0] if is_plain else clash + _because(found)
    fix = _fix(test, found) or ("If any one of them is to be enough, put them under `or`." if len(members) > 1 else "")
    witness: dict[str, Any] = {"core": members, "laws": found.laws}
    severity: Severity | None = None if sure else "warning"
    if branch is not None:
        # An alternative that is only out of sight is often a spare, beside the spelling that works.
        severity = "note" if _rests_on_sight(test, found) else "warning"
        witness["branch"], fix = branch, _fix(test, found) or "Mend that alternative, or remove it."
    for rule, field in test.places:
        message = f"{'' if branch is None else 'an alternative of '}`{field}` is never true: {reason}"
        yield Fault("never-true", rule.piece, rule.index, message, witness, fix, severity, field)


def _rests_on_sight(test: _Test, found: Core) -> bool:
    return any(each.law in found.laws and not each.is_sure for each in test.blind.values())


def _always_true(test: _Test, statements: list[Any]) -> Iterator[Fault]:
    if not (found := core(test.claim([{"nand": statements}]), world())):
        return
    is_whole = statements == test.statements
    fix = _fix(test, found) or f"Remove {'the predicate' if is_whole else 'it'}, or mend what was to exclude something."
    witness, shown = {"core": statements, "laws": found.laws}, " and ".join(map(_shown, statements))
    for rule, field in test.places:
        message = f"{'' if is_whole else 'a part of '}`{field}` is always true: {shown} cannot fail{_because(found)}"
        yield Fault("always-true", rule.piece, rule.index, message, witness, fix, at=field)
