"""A saved check: its modifiers, its die and what may change its degree of success."""

from collections.abc import Sequence

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.odds.degrees import Change, RolledCheck, degrees_of
from ruleslawyer.games.pf2e.rolls.modifiers import exact, line_of, mark_of
from ruleslawyer.games.pf2e.rolls.schema import Die, Message, Roll
from ruleslawyer.games.pf2e.rolls.setting import TABLE, Setting, translated
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import NEVER, Condition, Worded
from ruleslawyer.model.saved_roll import Adjustment, Check, Grade, Replay, Throw
from ruleslawyer.model.statistic import Gate, Statistic

_NATURAL = "check:total:natural:"
_FACES = range(1, 21)


def check_replay(setting: Setting) -> Replay:
    message = setting.message
    context, modifiers = message.flags.context, message.flags.modifiers
    is_flat = context.type == "flat-check"
    if modifiers is None and not is_flat:
        raise RulesLawyerError("the message does not list its modifiers", place="flags.pf2e.modifiers")
    marks = {line_of(modifier, setting): mark_of(modifier) for modifier in modifiers or ()}
    for line, mark in marks.items() if is_flat else ():
        line.gates.insert(0, Gate("suppressed", Worded(NEVER, "", "a flat check takes no modifiers")))
        marks[line] = mark._replace(unmarked_gate=line.gates[0].condition)

    roll = next((each for each in message.rolls[:1] if each.kind in ("CheckRoll", "StrikeAttackRoll")), None)
    natural, notes = _natural(message, roll, setting)
    recorded = sum(each.modifier for each in modifiers or () if each.enabled and not (each.ignored or is_flat))
    if roll and roll.total_modifier is not None:
        recorded = roll.total_modifier
    elif roll and roll.total is not None and natural:
        recorded = roll.total - natural
    degree = sluggify(context.outcome) or None
    return Replay(
        statistic=Statistic("roll", "the roll", "", STACKING, list(marks)),
        lines=list(marks),
        marks=marks,
        recorded_total=exact(recorded),
        recorded_result=exact(roll.total) if roll and roll.total is not None else None,
        check=Check(natural=natural, dc=context.dc, adjustments=_adjustments(setting), recorded_degree=degree),
        notes=notes,
    )


def _natural(message: Message, roll: Roll | None, setting: Setting) -> tuple[int | None, list[str]]:
    """The number on the die, and what is unusual about how it came."""
    context, notes = message.flags.context, []
    stated = [
        each.removeprefix(_NATURAL) for each in (*context.after_the_die, *context.options) if each.startswith(_NATURAL)
    ]
    first = next((face for face in _FACES if str(face) in stated), None)
    term = next((term for term in roll.terms if str(term.faces) == str(len(_FACES))), None) if roll else None
    results = validated(Die, {"results": term.results}, "", "rolls[0]").results if term else ()
    substitution = next((each for each in context.substitutions if each.selected), None)
    natural = next((each.result for each in results if each.active), None)
    if natural is None and substitution:
        natural = substitution.value
        notes.append(f"{translated(substitution.label, setting.texts) or substitution.slug} took the place of the die.")
    elif natural is None:
        # The options keep the first die of a reroll, which need not be the one that stands.
        natural = None if context.is_reroll else first
        if message.rolls and not roll:
            notes.append(f"The message rolls {message.rolls[0].formula}, and repeats the check that led to that.")
    if natural is not None and natural not in _FACES:
        raise RulesLawyerError(f"a d20 cannot show {natural}", place="rolls[0]")
    if natural is None:
        notes.append("The message does not record the die.")
    if len(results) > 1:
        keeping = (
            f", keeping the {context.roll_twice.removeprefix('keep-')}" if isinstance(context.roll_twice, str) else ""
        )
        notes.append(f"Rolled twice{keeping}: {' and '.join(str(each.result) for each in results)}.")
    if context.is_reroll:
        notes.append(f"A reroll. The first die was {first}." if first else "A reroll.")
    return natural, notes


def _adjustments(setting: Setting) -> list[tuple[Adjustment, Condition]]:
    context, found = setting.message.flags.context, []
    for changes in context.dos_adjustments:
        passes = setting.test(changes.predicate, *context.after_the_die)
        for outcome, change in changes.adjustments.items():
            if str(change.amount) not in TABLE["changes"]:
                raise RulesLawyerError(
                    f"“{change.amount}” is no change to a degree of success", place="flags.pf2e.context.dosAdjustments"
                )
            label = translated(change.label, setting.texts) or "An adjustment"
            found.append((Adjustment(label, sluggify(outcome), TABLE["changes"][str(change.amount)]), passes))
    return found


def grade(throws: Sequence[Throw]) -> list[Grade]:
    checks = [RolledCheck(*throw[:3], [Change(*each) for each in throw.adjustments]) for throw in throws]
    return [Grade(each.name, each.unchanged, str(each.changed_by or "")) for each in degrees_of(checks)]
