"""`sheet --diff`: how two evaluations differ, and which lines account for it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.values import Number, json_number
from ruleslawyer.questions.answers import Answer, Figure, Json, Modifier
from ruleslawyer.questions.breakdowns import Breakdown, Share
from ruleslawyer.questions.sheet import Asking

IDLE = "idle"
# Lines are paired by the first of these that they share. A line's source changes when another item raises it.
_LIKENESSES: tuple[Callable[[Modifier], Hashable], ...] = (
    lambda line: (line.slug, line.source, line.type, line.value, line.text, line.verdict),
    lambda line: (line.slug, line.source, line.type),
    lambda line: (line.slug, line.type),
)


@dataclass(frozen=True, kw_only=True)
class Cause:
    kind: str
    """came, went, started, stopped, lost, won, changed or idle; base and minimum, which are no modifiers."""
    label: str
    change: int | float
    """Its part in the change of the statistic."""
    text: str
    before: Modifier | None = None
    after: Modifier | None = None

    def to_json(self) -> Json:
        sides = {"before": self.before and self.before.to_json(), "after": self.after and self.after.to_json()}
        return {"kind": self.kind, "label": self.label, "change": self.change, "text": self.text, **sides}


@dataclass(frozen=True, kw_only=True)
class Difference:
    """One statistic. A side is None where the creature lacks it."""

    before: Figure | None
    after: Figure | None
    change: int | float | None
    """Of the total, or of the average of damage. The causes add up to it."""
    causes: tuple[Cause, ...]

    @property
    def is_changed(self) -> bool:
        """False where a line came that has no effect."""
        return _shown(self.before) != _shown(self.after) or any(cause.kind != IDLE for cause in self.causes)

    def to_json(self) -> Json:
        return {
            "before": self.before and self.before.to_json(),
            "after": self.after and self.after.to_json(),
            "changed": self.is_changed,
            "change": self.change,
            "causes": [cause.to_json() for cause in self.causes],
        }


@dataclass(frozen=True, kw_only=True)
class Side:
    name: str
    summary: str
    file: str


@dataclass(frozen=True, kw_only=True)
class Differences(Answer):
    """Its name and file are those of the creature afterwards."""

    before: Side
    statistics: dict[str, Difference]
    """Only those in which something differs."""

    def to_json(self) -> Json:
        statistics = {name: each.to_json() for name, each in self.statistics.items()}
        return self._framed({"before": {"name": self.before.name, "file": self.before.file}, "statistics": statistics})


def differences(before: Asking, after: Asking) -> Differences:
    if type(before[0]) is not type(after[0]):
        raise RulesLawyerError("the two creatures are of different games, so their statistics cannot be compared")
    earlier, later = Breakdown(before), Breakdown(after)
    found = {name: difference(name, earlier, later) for name in later.figures | earlier.figures}
    return Differences(
        name=later.name,
        summary=later.summary,
        file=later.file,
        before=Side(name=earlier.name, summary=earlier.summary, file=earlier.file),
        statistics={name: each for name, each in found.items() if each.causes or each.is_changed},
        unevaluated=tuple(dict.fromkeys([*later.unevaluated(), *earlier.unevaluated()])),
        notes=tuple(dict.fromkeys([*later.notes, *earlier.notes])),
    )


def difference(name: str, earlier: Breakdown, later: Breakdown) -> Difference:
    before, after = _on_sheet(name, earlier), _on_sheet(name, later)
    is_list = earlier.is_list(name) or later.is_list(name)
    old, new = (side.shares(name) if is_list or name in side.figures else [] for side in (earlier, later))
    causes = [cause for pair in _paired(old, new) if (cause := _cause(*pair))]
    first, last = earlier.exact(name), later.exact(name)
    if first is None or last is None:
        return Difference(before=before, after=after, change=None, causes=tuple(causes))
    if raised := later.base(name) - earlier.base(name):
        text = f"{earlier.base(name)} → {later.base(name)}"
        causes.insert(0, Cause(kind="base", label="Base", change=raised, text=text))
    if floor := _made_up(last, later.base(name), new) - _made_up(first, earlier.base(name), old):
        text = "penalties never take a hit below 1 damage"
        causes.append(Cause(kind="minimum", label="Minimum", change=json_number(floor), text=text))
    return Difference(before=before, after=after, change=json_number(last - first), causes=tuple(causes))


def _made_up(total: Number, base: int, shares: Sequence[Share]) -> Number:
    """What the least damage of a hit adds to its lines."""
    return total - base - sum(share.amount for share in shares)


def _on_sheet(name: str, side: Breakdown) -> Figure | None:
    figure = side.figures.get(name)
    return None if figure and side.is_list(name) and not figure.effects else figure


def _shown(figure: Figure | None) -> object:
    if figure is None:
        return None
    return figure.total, figure.formula, figure.critical_formula, dict(figure.details), set(figure.effects)


def _paired(old: Sequence[Share], new: Sequence[Share]) -> Iterator[tuple[Share | None, Share | None]]:
    unpaired = {share.modifier.id: share for share in old}
    partners: dict[str, Share] = {}
    for likeness in _LIKENESSES:
        for line, _ in new:
            alike = (key for key, share in unpaired.items() if likeness(share.modifier) == likeness(line))
            if line.id not in partners and (key := next(alike, None)) is not None:
                partners[line.id] = unpaired.pop(key)
    yield from ((share, None) for share in unpaired.values())
    yield from ((partners.get(share.modifier.id), share) for share in new)


def _cause(old: Share | None, new: Share | None) -> Cause | None:
    before, after = old and old.modifier, new and new.modifier
    line = after or before
    change = json_number((new.amount if new else 0) - (old.amount if old else 0))
    if not line or not (found := _what_happened(before or None, after or None, bool(change))):
        return None
    kind, text = found
    return Cause(kind=kind, label=line.label, change=change, text=text, before=before or None, after=after or None)


def _what_happened(before: Modifier | None, after: Modifier | None, counts: bool) -> tuple[str, str] | None:
    applied = before is not None and before.verdict == "applies"
    if after is None:
        return ("went", "gone") if applied else None
    if after.verdict != "applies":
        if applied:
            return "lost" if after.beaten_by else "stopped", after.because.text
        # One that was already out of play is news only if it now reaches a contest, or enters it with another value.
        is_news = not before or (after.beaten_by and (not before.beaten_by or before.value != after.value))
        return (IDLE, after.because.text) if is_news else None
    if before is None:
        return "came", "new"
    if not applied:
        return "won" if before.beaten_by else "started", f"counts now (before: {before.because.text})"
    if counts or _content(before) != _content(after):
        return "changed", f"{_said(before, after)} → {_said(after, before)}"
    return None


def _content(line: Modifier) -> object:
    return line.value, line.text, line.details.get("dice"), line.label if line.value is None else ""


def _said(line: Modifier, other: Modifier) -> str:
    """A line's amount, and the words in which it differs from the other."""
    amount = line.details.get("dice") or ("" if line.value is None else f"{line.value:+g}")
    words = line.text if line.text != other.text else line.label if line.label != other.label else ""
    return f"{amount} {words}".strip() or line.label
