"""One saved roll in full."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.present.lines import amount, kind_of, line_table, proof_tree
from ruleslawyer.present.rolls.wording import DEGREE_STYLES, spoken, swing_in_words, with_sign
from ruleslawyer.present.terminal import grid, indented, sentence, words
from ruleslawyer.questions.answers import Modifier
from ruleslawyer.questions.rolls.answers import SavedRoll


def roll_in_full(roll: SavedRoll, proofs: bool) -> Iterator[RenderableType]:
    when = f"{roll.time.astimezone():%Y-%m-%d %H:%M}" if roll.time else ""
    about = filter(None, (f"roll {roll.number}", when, roll.visibility * (roll.visibility != "public")))
    yield Text.assemble(words(roll.speaker, "bold"), words(f", {roll.title}"), (f"  ({', '.join(about)})", "dim"))
    yield _outcome(roll)
    yield from (sentence(note, "italic") for note in (*_steps_of_degree(roll), *roll.notes))
    applying = [each for each in roll.modifiers if each.verdict == "applies"]
    others = [each for each in roll.modifiers if each.verdict != "applies"]
    for heading, modifiers in (
        ("", applying),
        ("Not counted", others),
        ("Never reached the roll, going by the actor as it is now", roll.unreached),
    ):
        if modifiers:
            yield from ("", Text(heading, "bold")) if heading else ("",)
            yield indented(_table(modifiers))
    caveat = "" if roll.recorded.total == roll.total else f", from the rules’ {with_sign(roll.total)} and not Foundry’s"
    for heading, is_counted in (("Changed the outcome", True), ("Would have changed it", False)):
        if swings := [swing_in_words(each) for each in roll.swings if each.counted == is_counted]:
            yield from ("", Text(heading + caveat, "bold"), _bullets(swings))
    if roll.differences:
        yield from (
            "",
            Text("Differences from the record", "bold yellow"),
            _bullets([e.text for e in roll.differences]),
        )
    else:
        yield from ("", Text("Foundry recorded the same.", "dim"))
    for modifier in (*roll.modifiers, *roll.unreached) if proofs else ():
        if modifier.because.because:
            yield from ("", proof_tree(modifier))


def _outcome(roll: SavedRoll) -> Text:
    if roll.kind == "damage":
        is_as_rolled = roll.recorded.result is not None and all(each.code != "formula" for each in roll.differences)
        return Text.assemble(
            words(roll.formula or roll.recorded.formula or "Damage", "bold green"),
            " on a critical hit" * roll.critical,
            f", average {roll.average}" * (roll.average is not None),
            f", rolled {roll.recorded.result}" * is_as_rolled,
        )
    if roll.natural is None:
        return Text(f"Modifier {with_sign(roll.total)}", "bold")
    text = Text.assemble(f"Die {roll.natural}, modifier {with_sign(roll.total)}: ", (f"{roll.result:g}", "bold"))
    if roll.degree:
        text.append(f" against DC {roll.dc}, a ").append(spoken(roll.degree), DEGREE_STYLES.get(roll.degree))
    return text


def _steps_of_degree(roll: SavedRoll) -> Iterator[str]:
    if roll.degree and roll.natural in (1, 20):
        yield f"A natural {roll.natural} {'lowers' if roll.natural == 1 else 'raises'} the degree by one, where it can."
    if roll.adjustment:
        yield f"{roll.adjustment}."


def _table(modifiers: Sequence[Modifier]) -> RenderableType:
    rows = []
    for modifier in modifiers:
        applies = modifier.verdict == "applies"
        style = "dim" if not applies else "bold red" if (modifier.value or 0) < 0 else "bold green"
        source = "" if modifier.source in (modifier.label, RULEBOOK.name) else modifier.source
        remark = (
            words(" · ".join(filter(None, (modifier.text, source))), "dim")
            if applies
            else sentence(modifier.because.text)
        )
        rows.append((words(amount(modifier), style), words(modifier.label), words(kind_of(modifier), "dim"), remark))
    return line_table(rows)


def _bullets(texts: Sequence[str]) -> RenderableType:
    table = grid("right", "left", gap=1)
    for text in texts:
        table.add_row("•", sentence(text))
    return indented(table)
