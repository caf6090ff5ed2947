"""The answer to `roll`, in a terminal: a few rolls in full, or many with a line each."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.text import Text

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.model.values import from_json, signed
from ruleslawyer.present.terminal import console, counted, grid, indented, reason_tree, sentence, show, words
from ruleslawyer.questions.answers import Modifier
from ruleslawyer.questions.rolls.answers import SavedRoll, Swing

_MOST_IN_FULL = 3
_WIDEST_SPEAKER, _WIDEST_TITLE = 18, 32
_ROOM_FOR_OUTCOME = 38
_MOST_REPEATED = 5
_DEGREE_STYLES = {
    "critical-success": "bold green",
    "success": "green",
    "failure": "red",
    "critical-failure": "bold red",
}
_PROOF_STYLES = {"option-absent": "yellow", "too-late": "yellow", "broken": "red", "missing": "red", "skipped": "dim"}
_TYPES = {"ability": "attribute", "untyped": ""}
_CAUSES = {
    "switched-on": "switched on",
    "switched-off": "switched off",
    "added": "added",
    "stacking": "stacked otherwise",
    "undecidable": "not decidable",
}


def print_rolls(rolls: Sequence[SavedRoll], *, in_full: bool, proofs: bool) -> None:
    screen = console()
    if in_full or proofs or len(rolls) <= _MOST_IN_FULL:
        for place, roll in enumerate(rolls):
            show(screen, *["", Text("─" * min(screen.width, 60), "dim"), ""] * bool(place), *_in_full(roll, proofs))
    else:
        _print_list(rolls, screen)
        show(screen, "", *_summary(rolls))


def _signed(number: float) -> str:
    return signed(from_json(number))


def _spoken(degree: str) -> str:
    return degree.replace("-", " ")


def _amount(modifier: Modifier) -> str:
    return str(modifier.details.get("dice") or ("•" if modifier.value is None else _signed(modifier.value)))


def _swing(swing: Swing) -> str:
    return f"{'without' if swing.counted else 'with'} {swing.label} {_signed(swing.value)}, a {_spoken(swing.degree)}"


# One roll in full


def _in_full(roll: SavedRoll, proofs: bool) -> Iterator[RenderableType]:
    when = roll.time and f"{roll.time.astimezone():%Y-%m-%d %H:%M}"
    about = filter(None, (f"roll {roll.number}", when, roll.visibility != "public" and roll.visibility))
    yield Text.assemble(words(roll.speaker, "bold"), words(f", {roll.title}"), (f"  ({', '.join(about)})", "dim"))
    yield _outcome(roll)
    yield from (sentence(note, "italic") for note in (*_steps_of_degree(roll), *roll.notes))
    applying = [each for each in roll.modifiers if each.verdict == "applies"]
    others = [each for each in roll.modifiers if each.verdict != "applies"]
    for heading, modifiers in (("", applying), ("Not counted", others), ("Never reached the roll", roll.unreached)):
        if modifiers:
            yield from ("", *[Text(heading, "bold")] * bool(heading), indented(_table(modifiers)))
    for heading, is_counted in (("Changed the outcome", True), ("Would have changed it", False)):
        if swings := [_swing(each) for each in roll.swings if each.counted == is_counted]:
            yield from ("", Text(heading, "bold"), _bullets(swings))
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
            tree, applies = reason_tree(modifier.because, _PROOF_STYLES), modifier.verdict == "applies"
            text = modifier.because.text if applies else f"{modifier.label} does not count: {modifier.because.text}"
            tree.label = Text.assemble(("✓ ", "green") if applies else ("✗ ", "red"), sentence(text, "bold"))
            yield from ("", tree)


def _outcome(roll: SavedRoll) -> Text:
    if roll.kind == "damage":
        text = words(roll.formula or roll.recorded.formula or "Damage", "bold green")
        text.append(" on a critical hit" * roll.critical, "not bold default")
        text.append(f", average {roll.average}" * (roll.average is not None), "not bold default")
        return text.append(
            f". Foundry rolled {roll.recorded.result}." * (roll.recorded.result is not None), "not bold default"
        )
    if roll.natural is None:
        return Text(f"Modifier {_signed(roll.total)}", "bold")
    text = Text.assemble(f"Die {roll.natural}, modifier {_signed(roll.total)}: ", (f"{roll.result:g}", "bold"))
    if roll.degree:
        text.append(f" against DC {roll.dc}, a ").append(_spoken(roll.degree), _DEGREE_STYLES.get(roll.degree))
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
        kind = words(_TYPES.get(modifier.type, modifier.type), "dim")
        rows.append((words(_amount(modifier), style), words(modifier.label), kind, remark))
    # An empty column would still be given room, at the cost of the others.
    used = [column for column in range(4) if column < 2 or any(row[column] for row in rows)]
    table = grid("right", *["left"] * (len(used) - 1))
    for row in rows:
        table.add_row(*[row[column] for column in used])
    table.columns[1].max_width = _WIDEST_TITLE
    if 2 in used:
        table.columns[2].no_wrap = True
    return table


def _bullets(texts: Sequence[str]) -> RenderableType:
    table = grid("right", "left", gap=1)
    for text in texts:
        table.add_row("•", sentence(text))
    return indented(table)


# Many rolls. A table of a thousand rows is slow to lay out, so each line is padded here.


def _print_list(rolls: Sequence[SavedRoll], screen: Console) -> None:
    digits, day = len(str(max(roll.number for roll in rolls))), None
    has_times = any(roll.time for roll in rolls)
    margin = digits + 2 + len("00:00  ") * has_times
    room = max(screen.width - margin - _ROOM_FOR_OUTCOME - 4, 20)
    speakers = min(max(cell_len(roll.speaker) for roll in rolls), _WIDEST_SPEAKER, room * 2 // 5)
    titles = min(max(cell_len(roll.title) for roll in rolls), _WIDEST_TITLE, room - speakers)
    for roll in rolls:
        time = roll.time and roll.time.astimezone()
        if time and time.date() != day:
            screen.print(Text("\n" * bool(day) + f"{time:%A %Y-%m-%d}", "bold"))
            day = time.date()
        clock = (f"{time:%H:%M}  " if time else " " * 7) * has_times
        line = Text.assemble(
            (f"{roll.number:>{digits}}  {clock}", "dim"), _fitted(roll.speaker, speakers), _fitted(roll.title, titles)
        )
        line.append_text(_brief(roll)).append(f"  {roll.visibility}" * (roll.visibility != "public"), "dim")
        line.truncate(screen.width, overflow="ellipsis")
        screen.print(line, soft_wrap=True)
        for mark, style, text in _remarks(roll):
            remark = Text.assemble(" " * margin, words(f"{mark} {text}", style))
            remark.truncate(screen.width, overflow="ellipsis")
            screen.print(remark, soft_wrap=True)


def _fitted(text: str, width: int) -> Text:
    cell = words(text)
    cell.truncate(width, overflow="ellipsis", pad=True)
    return cell.append("  ")


def _brief(roll: SavedRoll) -> Text:
    if roll.kind == "damage":
        return words(roll.formula or roll.recorded.formula or "")
    if roll.natural is None:
        return Text(f" ? {_signed(roll.total):>3}")
    text = Text(f"{roll.natural:>2} {_signed(roll.total):>3} = {roll.result:>2g}")
    if roll.degree:
        text.append(f"  DC {roll.dc:<2}  ", "dim").append(_spoken(roll.degree), _DEGREE_STYLES.get(roll.degree))
    return text


def _causes(roll: SavedRoll) -> list[str]:
    modifiers = {each.id: each for each in roll.modifiers}
    return [
        f"{modifiers[each.modifier].label} {_amount(modifiers[each.modifier])} {_CAUSES[each.code]}".replace(" • ", " ")
        for each in roll.differences
        if each.modifier and each.code in _CAUSES
    ]


def _remarks(roll: SavedRoll) -> Iterator[tuple[str, str, str]]:
    if swings := [_swing(each) for each in roll.swings if each.counted]:
        yield "↳", "cyan", "; ".join(swings)
    codes = {each.code for each in roll.differences}
    recorded = [_signed(roll.recorded.total)] * ("total" in codes) + [f"a {_spoken(roll.recorded.degree or '')}"] * (
        "degree" in codes
    )
    recorded += [roll.recorded.formula or ""] * ("formula" in codes)
    if roll.differences:
        parts = [", ".join(_causes(roll)), f"Foundry has {', '.join(recorded)}" * bool(recorded)]
        yield "≠", "yellow", "; ".join(filter(None, parts)) or roll.differences[0].text


def _summary(rolls: Sequence[SavedRoll]) -> Iterator[RenderableType]:
    differing = [roll for roll in rolls if roll.differences]
    overturned = sum(any(each.code == "degree" for each in roll.differences) for roll in differing)
    swung = sum(any(each.counted for each in roll.swings) for roll in rolls)
    degrees = f", {overturned:,} of them in the degree of success" * bool(overturned)
    yield Text.assemble(
        (counted(len(rolls), "roll"), "bold"),
        f". A modifier changed the outcome (↳) of {swung:,}. The record differs (≠) in {len(differing):,}{degrees}.",
    )
    causes = Counter(f"{roll.speaker}: {cause}" for roll in differing for cause in _causes(roll))
    if repeated := [(cause, times) for cause, times in causes.most_common(_MOST_REPEATED) if times > 1]:
        table = grid("right", "left")
        for cause, times in repeated:
            table.add_row(f"{times:,}×", words(cause))
        yield from ("", Text("Differences that recur", "bold"), indented(table), "")
    example = (differing or rolls)[-1].number
    yield sentence(f"For one roll in full, add its number, such as `{example}`; for all, `--full`.", "dim")
