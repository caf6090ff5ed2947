"""A scene as steps, and what stays the same over several of them."""

from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from ruleslawyer.model.scene import Standing
from ruleslawyer.questions.scenes.answers import PlayedEvent, Replay

Thing = TypeVar("Thing", bound=Hashable)


class Step(NamedTuple):
    """An event with its responses, which end together. The first step is the set-up, and has no event."""

    events: tuple[PlayedEvent, ...]
    before: Standing
    after: Standing


class Span(NamedTuple, Generic[Thing]):
    thing: Thing
    first: int
    last: int


def steps_of(replay: Replay) -> list[Step]:
    steps = [Step((), replay.history[0], replay.history[0])]
    for event, standing in zip(replay.events, replay.history[1:], strict=True):
        if event.is_response and steps[-1].events:
            steps[-1] = steps[-1]._replace(events=(*steps[-1].events, event))
        else:
            steps.append(Step((event,), steps[-1].after, standing))
    return steps


def spans(things_by_step: Iterable[Iterable[Thing]]) -> list[Span[Thing]]:
    """Each thing once for each run of steps that has it, so that a page grows with what changes."""
    found: list[Span[Thing]] = []
    latest: dict[Thing, int] = {}
    for step, things in enumerate(things_by_step):
        for thing in things:
            if thing in latest and found[latest[thing]].last >= step - 1:
                found[latest[thing]] = found[latest[thing]]._replace(last=step)
            else:
                latest[thing] = len(found)
                found.append(Span(thing, step, step))
    return found
