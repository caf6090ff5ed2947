"""`never-true` and `always-true`: predicates whose outcome no creature and no roll can change."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.predicate_fields import Mention, mentions, predicates_in
from ruleslawyer.games.pf2e.audit.satisfiability.sight import Blindness, blindness
from ruleslawyer.games.pf2e.audit.worlds import claim, world
from ruleslawyer.games.pf2e.predicates import checked
from ruleslawyer.model.fault import Fault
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
    tests = _tests(survey)
    for test, outcome in zip(tests, outcomes((test.claim(test.statements) for test in tests), world()), strict=True):
        if not outcome.can_hold:
            yield from _never_true(test)
        elif not outcome.can_fail:
            yield from _always_true(test)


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
    """All that has to hold, as finely divided as `and` allows. Nothing, if the predicate is malformed."""
    try:
        return _divided(checked(predicate))
    except ValueError:
        return []


def _divided(statements: Sequence[Any]) -> list[Any]:
    return [
        part
        for statement in statements
        for part in (_divided(statement["and"]) if isinstance(statement, dict) and "and" in statement else [statement])
    ]


def _shown(statement: Any) -> str:
    return f"`{statement if isinstance(statement, str) else json.dumps(statement, ensure_ascii=False)}`"


def _because(found: Core) -> str:
    return f", since {', and '.join(found.laws)}" if found.laws else ""


def _fix(test: _Test, found: Core) -> str:
    return " ".join(dict.fromkeys(each.fix for each in test.blind.values() if each.law in found.laws and each.fix))


def _never_true(test: _Test) -> Iterator[Fault]:
    sure = core(test.claim(test.statements, only_sure=True), world())
    if not (found := sure or core(test.claim(test.statements), world())):
        return
    members = [test.statements[place] for place in found.statements]
    clash = " and ".join(map(_shown, members)) + (" cannot hold together" if len(members) > 1 else " cannot hold")
    is_plain = len(members) == 1 and isinstance(members[0], str) and members[0] in test.blind and len(found.laws) == 1
    reason = found.laws[0] if is_plain else clash + _because(found)
    fix = _fix(test, found) or ("If any one of them is to be enough, put them under `or`." if len(members) > 1 else "")
    witness = {"core": members, "laws": found.laws}
    for rule, field in test.places:
        message = f"`{field}` is never true: {reason}"
        yield Fault("never-true", rule.piece, rule.index, message, witness, fix, None if sure else "warning", field)


def _always_true(test: _Test) -> Iterator[Fault]:
    if not (found := core(test.claim([{"nand": test.statements}]), world())):
        return
    fix = _fix(test, found) or "Remove the predicate, or mend the test that was to exclude something."
    witness = {"core": test.statements, "laws": found.laws}
    for rule, field in test.places:
        message = f"`{field}` is always true: {' and '.join(map(_shown, test.statements))} cannot fail{_because(found)}"
        yield Fault("always-true", rule.piece, rule.index, message, witness, fix, at=field)
