"""What rules add to a roll besides numbers: notes, changes to the degree of success, and other ways to roll."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.predicates import Predicate, options_in
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition, any_of
from ruleslawyer.model.expression import Constant, Wording
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Statistic, passes

_AFTER_THE_DIE = ("check:total", "check:roll:total", "check:outcome")
_LONGEST_SUMMARY = 100


class Rider(NamedTuple):
    rule: Rule[Any]
    active: Condition


class Riding(NamedTuple):
    """A rider on one roll."""

    rule: Rule[Any]
    gates: list[Gate]
    after_the_die: Predicate
    """The statements of its predicate that cannot be tested until the die is rolled."""

    @property
    def applies(self) -> Condition:
        return passes(self.gates)

    def line(self, kind: str, text: Wording, *further: Gate, label: str = "") -> Line:
        # The suffix keeps it apart from a modifier of the same item.
        slug = f"{sluggify(label) or self.rule.slug}-{kind}"
        gates = [gate for gate in (*self.gates, *further) if gate.condition is not ALWAYS]
        line = Line(slug, label or self.rule.label, self.rule.source, None, kind, gates, text)
        if self.after_the_die:
            options = [option for option in options_in(self.after_the_die) if option.startswith(_AFTER_THE_DIE)]
            line.remarks = [(f"it also depends on `{option}`, which the die decides", None) for option in options]
        return line


def finish(roll: Roll, statistic: Statistic) -> Statistic:
    """The last step in making any statistic that is rolled, or rolled against."""
    statistic.selectors = frozenset(roll.domains)
    roll.creature.rolls[statistic] = roll
    keys = {rider.rule.source.key for rider, _ in roll.offered(Rider)}
    if keys and statistic.form == "modifier":
        if keys & {"RollTwice", "SubstituteRoll"}:
            from ruleslawyer.games.pf2e.statistics.fortune import Fortune  # It needs this module.

            statistic.lines += Fortune(roll).take_effect()
        statistic.lines += map(_degree_line, riding(roll, "AdjustDegreeOfSuccess"))
    if keys and statistic.form != "number":
        statistic.lines += map(_note_line, riding(roll, "Note", is_check=statistic.form == "modifier"))
    return statistic


def riding(roll: Roll, key: str, *, is_check: bool = True) -> Iterator[Riding]:
    """The rules of one key that are aimed at a roll, by domain and then in their own order."""
    reaches: dict[Rider, list[Condition]] = {}
    for rider, domain in roll.offered(Rider):
        if rider.rule.source.key == key:
            reaches.setdefault(rider, []).append(domain.reach)
    waits = is_check and key in ("AdjustDegreeOfSuccess", "Note")
    for (rule, active), reach in reaches.items():
        later = tuple(each for each in rule.fields.predicate if waits and _needs_the_die(each))
        now = tuple(each for each in rule.fields.predicate if each not in later)
        # Of these keys, only a Note sees the options of its own item.
        test = roll.test(now, rule.item if key == "Note" else None)
        gates = [Gate(IRRELEVANT, any_of(*reach)), Gate("item-inactive", active), Gate("predicate-failed", test)]
        yield Riding(rule, gates, later)


def _needs_the_die(statement: Any) -> bool:
    return any(option.startswith(_AFTER_THE_DIE) for option in options_in(statement))


def _spoken(name: str) -> str:
    return sluggify(name).replace("-", " ")


def change_in_words(outcome: str, change: str) -> str:
    result = _spoken(change)
    result = f"becomes a {result.removeprefix('to ')}" if change.startswith("to-") else f"is {result}"
    return f"{'any result' if outcome == 'all' else f'a {_spoken(outcome)}'} {result}"


def _degree_line(rider: Riding) -> Line:
    changes = ", and ".join(change_in_words(*entry) for entry in rider.rule.fields.adjustment.items())
    return rider.line("degree", changes + ", on certain rolls" * bool(rider.after_the_die))


def _note_line(rider: Riding) -> Line:
    from ruleslawyer.games.pf2e.statistics.note_text import plain_text

    rule = rider.rule
    text = plain_text(rule, rule.fields.text)
    outcomes = " or ".join(map(_spoken, rule.fields.outcome))
    occasion = f"on a {outcomes}: " if outcomes else "on certain rolls: " * bool(rider.after_the_die)
    summary = shortened(text, _LONGEST_SUMMARY) or f"see {rule.item.name}"
    line = rider.line("note", occasion + summary, label=plain_text(rule, rule.fields.title))
    line.details["note"] = Constant(text)
    if text and summary != text:
        line.remarks = [*line.remarks, (f"in full, it says: {text}", None)]
    return line
