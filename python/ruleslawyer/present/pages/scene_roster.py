"""How each creature of a scene looks and stands, step by step."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from ruleslawyer.model.scene import Standing
from ruleslawyer.present.pages.scene_steps import Span, Step, spans
from ruleslawyer.present.scene_wording import letters_for

_COLOURS = ("blue", "red", "green", "purple", "yellow", "teal")
"""Those of `styles/scene_board.css`, in order. Each goes with a shape."""
_SHOWN_ALREADY = {"side", "hp", "max_hp", "temp_hp", "dead", "conditions", "effects", "kind"}


class Looks(NamedTuple):
    letters: Mapping[str, str]
    """By creature."""
    sides: Mapping[str, int]


class Entry(NamedTuple):
    id: str
    side: str
    summary: str
    health: int | None
    change: int
    """Of its Hit Points, in this step."""
    is_down: bool
    has_turn: bool
    facts: tuple[tuple[str, str], ...]


def looks_of(steps: Sequence[Step]) -> Looks:
    creatures = [pair for step in steps for pair in step.after.creatures.items()]
    sides = dict.fromkeys(creature.get("side") or "" for _, creature in creatures)
    letters = letters_for(dict.fromkeys(who for who, _ in creatures))
    # A side that is called red would be confusing in blue.
    named = {side: _COLOURS.index(side.lower()) for side in sides if side.lower() in _COLOURS}
    free = cycle([place for place in range(len(_COLOURS)) if place not in named.values()] or [0])
    return Looks(letters, {side: named[side] if side in named else next(free) for side in sides})


def health_of(creature: Mapping[str, Any]) -> int | None:
    """The percentage of its Hit Points that it has."""
    if creature["hp"] is None or not creature.get("max_hp"):
        return None
    return max(0, min(100, round(100 * int(creature["hp"]) / int(creature["max_hp"]))))


def roster_of(steps: Sequence[Step]) -> list[Span[Entry]]:
    # A field that is empty or nought all through, such as hero points in most scenes, says nothing.
    telling = {
        (who, name)
        for step in steps
        for who in step.after.creatures
        for name, value in _shown(step.after, who).items()
        if value and name not in _SHOWN_ALREADY
    }
    entries = spans([_entry(who, step, telling) for who in step.after.creatures] for step in steps)
    places = {who: place for place, who in enumerate(dict.fromkeys(span.thing.id for span in entries))}
    return sorted(entries, key=lambda span: places[span.thing.id])


def _shown(standing: Standing, who: str) -> Mapping[str, Any]:
    return {**standing.creatures[who], **standing.readable.get(who, {})}


def _entry(who: str, step: Step, telling: set[tuple[str, str]]) -> Entry:
    creature = _shown(step.after, who)
    facts = ((_words(name), _words(value)) for name, value in creature.items() if (who, name) in telling)
    return Entry(
        id=who,
        side=creature.get("side") or "",
        summary=step.after.summaries[who],
        health=health_of(creature),
        change=(creature["hp"] or 0) - (step.before.creatures.get(who, creature)["hp"] or 0),
        is_down=bool(creature["dead"]) or any(token.id == who and token.is_down for token in step.after.tokens),
        has_turn=step.after.details.get("turn") == who,
        facts=tuple((name.replace("_", " "), text) for name, text in facts if text),
    )


def _words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {_words(each)}" for name, each in value.items() if _words(each))
    if isinstance(value, list | tuple):
        return ", ".join(f"({_words(each)})" if isinstance(each, list) else _words(each) for each in value)
    return "" if value is None or value is False else "yes" if value is True else str(value)


def status_of(standing: Standing) -> tuple[str, ...]:
    """The scene as a whole, in a few phrases."""
    details = standing.details
    phrases = (
        details.get("round") and f"round {details['round']}",
        details.get("turn") and f"{details['turn']}’s turn",
        any(details.get("scores", {}).values()) and f"score: {_words(details['scores'])}",
        details.get("winner") and f"winner: {details['winner']}",
    )
    return tuple(phrase for phrase in phrases if isinstance(phrase, str) and phrase)
