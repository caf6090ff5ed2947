"""What a scene's log and map are alike in, in the terminal and on a page."""

from collections.abc import Collection, Iterable
from itertools import chain, count
from string import ascii_uppercase

from ruleslawyer.present.text import counted
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.scenes.answers import Replay


def letters_for(ids: Iterable[str]) -> dict[str, str]:
    """A letter for each creature: one of its own if possible."""
    marks: dict[str, str] = {}
    for who in ids:
        choices = chain((each for each in who.upper() if each in ascii_uppercase), ascii_uppercase, map(str, count(1)))
        marks[who] = next(mark for mark in choices if mark not in marks.values())
    return marks


def lines_to_draw(used: Collection[int], needed: Iterable[int], *, most: int, margin: int) -> list[int | None]:
    """The rows or columns of a map. In a large scene, None stands for a stretch with no creature."""
    if max(used) - min(used) < most:
        return [*range(min(used), max(used) + 1)]
    kept = sorted({line + offset for line in needed for offset in range(-margin, margin + 1)})
    return [each for line in kept for each in ([line] if line == kept[0] or line - 1 in kept else [None, line])]


def rulebook_section(rule: Reason) -> str:
    return "".join(f" [{each.text}]" for each in rule.because if each.code == "rulebook")


def plainly(text: str) -> str:
    """A line of the log. It is not made a sentence, since it often starts with an id in the user's letter case."""
    return text.replace("`", "")


def verdict_of(replay: Replay) -> str:
    illegal = [str(event.number) for event in replay.events if not event.legal]
    verdict = f"; illegal: {', '.join(illegal)}" if illegal else ", all legal" * bool(replay.events)
    return counted(len(replay.events), "event") + verdict
