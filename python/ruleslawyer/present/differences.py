"""The answer to `sheet --diff`, in a terminal. Statistics that change for the same causes are shown together."""

from collections.abc import Hashable, Mapping, Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.present.lines import amount, kind_of, line_table
from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.answers import Figure
from ruleslawyer.questions.differences import IDLE, Cause, Difference, Differences

_MOST_NAMED = 4
_MOST_COLUMNS = 4
_LONGEST_LISTS = 60


def print_differences(answer: Differences, *, two_creatures: bool = False) -> None:
    screen = console()
    parts: list[RenderableType] = [title(answer)]
    if two_creatures or answer.before.summary != answer.summary:
        parts = [
            Text.assemble(("Before  ", "dim"), title(answer.before)),
            Text.assemble(("After   ", "dim"), title(answer)),
        ]
    changed = {name: each for name, each in answer.statistics.items() if each.is_changed}
    groups: dict[Hashable, dict[str, Difference]] = {}
    for name, each in changed.items():
        if (each.before and each.after) or _is_list(each):
            key = tuple(tuple(cell.plain for cell in _cause_row(cause)) for cause in _effective(each))
            groups.setdefault(key, {})[name] = each
    for group in groups.values():
        parts += ["", _statistics(group, screen.width)]
        if causes := _effective(next(iter(group.values()))):
            parts.append(indented(cause_table(causes), 4))
    alone = {name: each for name, each in changed.items() if not _is_list(each)}
    parts += _one_sided("New", {name: each for name, each in alone.items() if not each.before})
    parts += _one_sided("Gone", {name: each for name, each in alone.items() if not each.after})
    if not changed:
        parts += ["", "No statistic differs." if two_creatures else "No statistic changes."]
    show(screen, *parts, *_idle(answer.statistics), *footnotes(answer), "")


def _is_list(difference: Difference) -> bool:
    figure = difference.after or difference.before
    return bool(figure and figure.total is None and figure.formula is None and figure.effects)


def _effective(difference: Difference) -> list[Cause]:
    return [cause for cause in difference.causes if cause.kind != IDLE]


def _color(change: float | None) -> str:
    return "" if not change else "green" if change > 0 else "red"


def _statistics(group: Mapping[str, Difference], width: int) -> RenderableType:
    rows = [_statistic_row(name, each) for name, each in group.items()]
    used = [column for column in range(3) if any(row[column] for row in rows)]
    row_width = sum(max(len(row[column]) for row in rows) + 2 for column in used) + 2
    count = max(1, min(width // row_width, _MOST_COLUMNS, len(rows) // 2))
    height = -(-len(rows) // count)
    table = grid(*["left"] * (len(used) * count))
    for place, column in enumerate(table.columns):
        column.no_wrap = place % len(used) == 0
    for start in range(height):
        cells = [row[column] for row in rows[start::height] for column in used]
        for cell in cells[len(used) :: len(used)]:
            cell.pad_left(2)
        table.add_row(*cells)
    return table


def _statistic_row(name: str, difference: Difference) -> tuple[Text, Text, Text]:
    before, after = difference.before, difference.after
    old, new = (side.display if side else "none" for side in (before, after))
    result = Text.assemble(words(old), " → ", words(new, f"bold {_color(difference.change)}"))
    if _is_list(difference) and before and after and len(old + new) > _LONGEST_LISTS:
        return words(name, "bold"), Text(), Text()  # Its causes name the entries that differ.
    asides = []
    if before and after:
        if before.average != after.average:
            asides.append(f"average {before.average} → {after.average}")
        elif old == new and before.critical_formula != after.critical_formula:
            asides.append(f"critical {before.critical_formula} → {after.critical_formula}")
        asides += [
            f"{before.details.get(key, 'none')} → {after.details.get(key, 'none')}"
            for key in {**before.details, **after.details}
            if before.details.get(key) != after.details.get(key)
        ]
    return words(name, "bold"), words(f"still {new}") if old == new else result, words(", ".join(asides), "dim")


def _cause_row(cause: Cause) -> tuple[Text, ...]:
    line, remark = cause.after or cause.before, cause.text
    if line and cause.kind != "changed":
        dealt = " ".join(filter(None, (line.details.get("dice"), line.text if line.text != line.label else "")))
        # Flat damage has its weapon's type, which would keep weapons with one cause apart.
        is_plain = cause.change and "dice" not in line.details and line.text == line.details.get("damage_type")
        dealt = f"{amount(line)} {dealt}" if line.value and not cause.change and "dice" not in line.details else dealt
        if dealt and not is_plain:
            remark = f"{remark}: {dealt}" if cause.kind in ("came", "went") else f"{dealt}; {remark}"
    source = line.source if line and cause.kind in ("came", "went", "changed") else ""
    origin = f" · {source}" if source not in ("", cause.label, RULEBOOK.name) else ""
    is_number = bool(cause.change) or (line is not None and line.value == 0)
    return (
        Text(f"{cause.change:+g}" if is_number else "•", _color(cause.change)),
        words(cause.label),
        words(kind_of(line) if line else "", "dim"),
        Text.assemble(sentence(remark) if cause.kind != "changed" else words(remark), words(origin, "dim")),
    )


def cause_table(causes: Sequence[Cause]) -> RenderableType:
    return line_table([_cause_row(cause) for cause in causes])


def _one_sided(heading: str, statistics: Mapping[str, Difference]) -> list[RenderableType]:
    table = grid("left", "left", "left")
    for name, difference in statistics.items():
        if figure := difference.after or difference.before:
            table.add_row(words(name), words(figure.display, "bold"), words(_aside(figure, difference), "dim"))
    return ["", Text(heading, "bold"), indented(table)] if statistics else []


def _aside(figure: Figure, difference: Difference) -> str:
    """What a sheet has beside it, or else the items that make up a statistic."""
    if figure.formula:
        return f"average {figure.average}"
    if figure.details:
        return ", ".join(figure.details.values())
    lines = (cause.after or cause.before for cause in _effective(difference))
    sources = (line.source for line in lines if line)
    return ", ".join(dict.fromkeys(source for source in sources if source != RULEBOOK.name))


def _idle(statistics: Mapping[str, Difference]) -> list[RenderableType]:
    """Each reason once, under the lines that it keeps out."""
    reasons: dict[str, dict[tuple[str, str, str], dict[str, None]]] = {}
    for name, difference in statistics.items():
        is_new = difference.after and not difference.before and not _is_list(difference)
        for cause in () if is_new else difference.causes:
            if cause.kind == IDLE and cause.after:
                line = (amount(cause.after), cause.label, kind_of(cause.after))
                reasons.setdefault(cause.text, {}).setdefault(line, {})[name] = None
    parts: list[RenderableType] = ["", Text("Added, but not counted", "bold")] if reasons else []
    for reason, lines in reasons.items():
        rows = [
            (words(value), words(label), words(kind, "dim"), _places(list(names)))
            for (value, label, kind), names in lines.items()
        ]
        parts += [indented(line_table(rows)), indented(sentence(reason, "yellow"), 6)]
    return parts


def _places(names: Sequence[str]) -> Text:
    rest = len(names) - _MOST_NAMED
    listed = f"{', '.join(names[:_MOST_NAMED])} and {counted(rest, 'other')}" if rest > 1 else ", ".join(names)
    return words(f"on {listed}", "dim")
