"""Many saved rolls, a line each. A table of a thousand rows is slow to lay out, so each line is padded here."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.text import Text

from ruleslawyer.present.lines import amount
from ruleslawyer.present.rolls.wording import DEGREE_STYLES, spoken, swing_in_words, with_sign
from ruleslawyer.present.terminal import grid, indented, sentence, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.rolls.answers import SavedRoll

_WIDEST_SPEAKER, _WIDEST_TITLE = 18, 32
_ROOM_FOR_OUTCOME = 38
_MOST_REPEATED = 5
_CAUSES = {
    "switched-on": "switched on",
    "switched-off": "switched off",
    "added": "added",
    "stacking": "stacked otherwise",
    "undecidable": "not decidable",
}


def print_list(rolls: Sequence[SavedRoll], screen: Console) -> None:
    digits, day = len(str(max(roll.number for roll in rolls))), None
    has_times = any(roll.time for roll in rolls)
    margin = digits + 2 + len("00:00  ") * has_times
    outcomes = min(max(_brief(roll).cell_len for roll in rolls), _ROOM_FOR_OUTCOME)
    room = max(screen.width - margin - outcomes - 4, 20)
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
        return Text(f" ? {with_sign(roll.total):>3}")
    text = Text(f"{roll.natural:>2} {with_sign(roll.total):>3} = {roll.result:>2g}")
    if roll.degree:
        text.append(f"  DC {roll.dc:<2}  ", "dim").append(spoken(roll.degree), DEGREE_STYLES.get(roll.degree))
    return text


def _causes(roll: SavedRoll) -> list[str]:
    modifiers = {each.id: each for each in roll.modifiers}
    return [
        f"{modifiers[each.modifier].label} {amount(modifiers[each.modifier])} {_CAUSES[each.code]}".replace(" • ", " ")
        for each in roll.differences
        if each.modifier and each.code in _CAUSES
    ]


def _remarks(roll: SavedRoll) -> Iterator[tuple[str, str, str]]:
    if swings := [swing_in_words(each) for each in roll.swings if each.counted]:
        start = "" if roll.total == roll.recorded.total else f"from the rules’ {with_sign(roll.total)}: "
        yield "↳", "cyan", start + "; ".join(swings)
    codes = {each.code for each in roll.differences}
    recorded = [with_sign(roll.recorded.total)] * ("total" in codes) + [f"a {spoken(roll.recorded.degree or '')}"] * (
        "degree" in codes
    )
    recorded += [roll.recorded.formula or ""] * ("formula" in codes)
    if roll.differences:
        parts = [", ".join(_causes(roll)), f"Foundry has {', '.join(recorded)}" * bool(recorded)]
        yield "≠", "yellow", "; ".join(filter(None, parts)) or roll.differences[0].text


def summary(rolls: Sequence[SavedRoll]) -> Iterator[RenderableType]:
    differing = [roll for roll in rolls if roll.differences]
    overturned = sum(any(each.code == "degree" for each in roll.differences) for roll in differing)
    # Where Foundry rolled with another total, a swing is about a roll that nobody made.
    swung = sum(any(each.counted for each in roll.swings) for roll in rolls if roll.total == roll.recorded.total)
    degrees = f", and in {overturned:,} so does the degree of success" * bool(overturned)
    yield Text(counted(len(rolls), "roll"), "bold")
    if swung:
        yield Text(f"↳ A modifier changed the outcome of {swung:,}.")
    yield Text(f"≠ The record differs in {len(differing):,}{degrees}." if differing else "Foundry recorded the same.")
    causes = Counter(f"{roll.speaker}: {cause}" for roll in differing for cause in _causes(roll))
    if repeated := [(cause, times) for cause, times in causes.most_common(_MOST_REPEATED) if times > 1]:
        table = grid("right", "left")
        for cause, times in repeated:
            table.add_row(f"{times:,}×", words(cause))
        yield from ("", Text("Differences that recur", "bold"), indented(table), "")
    example = (differing or rolls)[-1].number
    yield sentence(f"For one roll in full, add its number, such as `{example}`; for all, `--full`.", "dim")
