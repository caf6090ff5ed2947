"""The words and the grouping of `sheet --diff`, for the terminal and the page alike."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.present.lines import amount, kind_of
from ruleslawyer.present.text import counted
from ruleslawyer.questions.answers import Figure, Modifier
from ruleslawyer.questions.differences import IDLE, Cause, Difference, Differences

ADDED_IN_VAIN = "Added, but not counted"
_MOST_NAMED = 4
_LONGEST_LISTS = 60


class Shift(NamedTuple):
    old: str
    new: str
    aside: str


class CauseWords(NamedTuple):
    amount: str
    label: str
    kind: str
    remark: str
    source: str
    is_prose: bool


class IdleLine(NamedTuple):
    line: Modifier
    """As it stands on the first of the statistics."""
    statistics: list[str]

    @property
    def places(self) -> str:
        names, rest = self.statistics, len(self.statistics) - _MOST_NAMED
        listed = f"{', '.join(names[:_MOST_NAMED])} and {counted(rest, 'other')}" if rest > 1 else ", ".join(names)
        return f"on {listed}"


def names_both(answer: Differences, *, two_creatures: bool) -> bool:
    return two_creatures or answer.before.summary != answer.summary


def no_change(answer: Differences, *, two_creatures: bool) -> str:
    if _changed(answer):
        return ""
    return "No statistic differs." if two_creatures else "No statistic changes."


def groups(answer: Differences) -> list[tuple[dict[str, Difference], list[Cause]]]:
    """Statistics that change for the same causes, with the causes of the first."""
    found: dict[tuple[CauseWords, ...], tuple[dict[str, Difference], list[Cause]]] = {}
    for name, each in _changed(answer).items():
        if (each.before and each.after) or _is_list(each):
            causes = _effective(each)
            found.setdefault(tuple(map(cause_words, causes)), ({}, causes))[0][name] = each
    return list(found.values())


def one_sided(answer: Differences) -> dict[str, list[tuple[str, Figure, str]]]:
    """The statistics that are new and those that are gone, each with its figure and a remark."""
    found: dict[str, list[tuple[str, Figure, str]]] = {"New": [], "Gone": []}
    for name, each in _changed(answer).items():
        if (figure := each.after or each.before) and not (each.after and each.before) and not _is_list(each):
            found["New" if each.after else "Gone"].append((name, figure, _aside(figure, each)))
    return {heading: statistics for heading, statistics in found.items() if statistics}


def idle_lines(statistics: Mapping[str, Difference]) -> dict[str, Sequence[IdleLine]]:
    """Each reason once, with the lines that it keeps out."""
    reasons: dict[str, dict[tuple[str, str, str], IdleLine]] = {}
    for name, difference in statistics.items():
        is_new = difference.after and not difference.before and not _is_list(difference)
        for cause in () if is_new else difference.causes:
            if cause.kind == IDLE and cause.after:
                key = (amount(cause.after), cause.label, kind_of(cause.after))
                names = reasons.setdefault(cause.text, {}).setdefault(key, IdleLine(cause.after, [])).statistics
                names += [name] * (name not in names)
    return {reason: list(lines.values()) for reason, lines in reasons.items()}


def shift(difference: Difference) -> Shift | None:
    """None for a long list, whose causes name the entries that differ."""
    before, after = difference.before, difference.after
    old, new = (side.display if side else "none" for side in (before, after))
    if _is_list(difference) and before and after and len(old + new) > _LONGEST_LISTS:
        return None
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
    return Shift(old, new, ", ".join(asides))


def cause_words(cause: Cause) -> CauseWords:
    line, remark = cause.after or cause.before, cause.text
    if line and cause.kind != "changed":
        dealt = " ".join(filter(None, (line.details.get("dice"), line.text if line.text != line.label else "")))
        # Flat damage has its weapon's type, which would keep weapons with one cause apart.
        is_plain = cause.change and "dice" not in line.details and line.text == line.details.get("damage_type")
        dealt = f"{amount(line)} {dealt}" if line.value and not cause.change and "dice" not in line.details else dealt
        if dealt and not is_plain:
            remark = f"{remark}: {dealt}" if cause.kind in ("came", "went") else f"{dealt}; {remark}"
    source = line.source if line and cause.kind in ("came", "went", "changed") else ""
    is_number = bool(cause.change) or (line is not None and line.value == 0)
    return CauseWords(
        amount=f"{cause.change:+g}" if is_number else "•",
        label=cause.label,
        kind=kind_of(line) if line else "",
        remark=remark,
        source="" if source in (cause.label, RULEBOOK.name) else source,
        is_prose=cause.kind != "changed",
    )


def _changed(answer: Differences) -> dict[str, Difference]:
    return {name: each for name, each in answer.statistics.items() if each.is_changed}


def _is_list(difference: Difference) -> bool:
    figure = difference.after or difference.before
    return bool(figure and figure.total is None and figure.formula is None and figure.effects)


def _effective(difference: Difference) -> list[Cause]:
    return [cause for cause in difference.causes if cause.kind != IDLE]


def _aside(figure: Figure, difference: Difference) -> str:
    """What a sheet has beside it, or else the items that make up a statistic."""
    if figure.formula:
        return f"average {figure.average}"
    if figure.details:
        return ", ".join(figure.details.values())
    lines = (cause.after or cause.before for cause in _effective(difference))
    sources = (line.source for line in lines if line)
    return ", ".join(dict.fromkeys(source for source in sources if source != RULEBOOK.name))
