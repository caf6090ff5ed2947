"""Takes a scene's events in order, and gives each its verdict."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.scenes.contract import Scene
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.opening import game_of, open_scene
from ruleslawyer.model.scene import Event, Standing
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.scenes.answers import PlayedEvent, Replay
from ruleslawyer.questions.scenes.referee import Account, Referee
from ruleslawyer.questions.scenes.wording import Wording
from ruleslawyer.sources.documents import read_document
from ruleslawyer.sources.library import Library

_OPENING = Event(kind="scene", happening=("scene_opens",))


def play(library: Library, scene: str | Mapping[str, Any], seed: int = 0, *, history: bool = False) -> Replay:
    file = SceneFile(read_document(scene), scene) if isinstance(scene, str) else SceneFile(dict(scene), "")
    return replay(game_of(file), open_scene(file, library), file, seed, history=history)


def replay(game: str, scene: Scene, file: SceneFile, seed: int, *, history: bool = False) -> Replay:
    referee = Referee(game, scene, file, seed)
    opening = referee.play(-1, _OPENING, {})[-1]
    if opening.broken:
        raise file.error(["creatures"], "; ".join(rule.text for rule in opening.broken))
    played = []
    standings = [scene.standing(referee.state)] if history else []
    for first, *later in _with_responses(scene.events):
        try:
            is_orphan = scene.events[first].is_response
            responses = {number: scene.events[number] for number in later}
            accounts = {} if is_orphan else referee.play(first, scene.events[first], responses)
        except RulesLawyerError as error:
            is_placed = error.file or (error.place or "").startswith("events[")
            raise error if is_placed else file.error(["events", first], str(error)) from None
        played += [_verdict(each, scene.events[each], accounts.get(each), referee.wording) for each in (first, *later)]
        if history:
            standings += [_sharing(scene.standing(referee.state), standings[-1])] * (1 + len(later))
    return Replay(
        game=game,
        file=file.file,
        seed=seed,
        opening=tuple(opening.told),
        events=tuple(played),
        standing=scene.standing(referee.state),
        unevaluated=tuple(dict.fromkeys([*opening.doubts, *(doubt for each in played for doubt in each.unevaluated)])),
        history=tuple(standings),
    )


def _sharing(standing: Standing, before: Standing) -> Standing:
    """Terrain seldom changes, and a copy of a large map for each event would fill the memory."""
    if standing.layers != before.layers:
        return standing
    return replace(standing, layers=before.layers, terrain=before.terrain)


def _with_responses(events: Sequence[Event]) -> Iterator[range]:
    starts = [number for number, event in enumerate(events) if not (number and event.is_response)]
    return map(range, starts, [*starts[1:], len(events)])


def _verdict(number: int, event: Event, account: Account | None, wording: Wording) -> PlayedEvent:
    if account is None:
        legal, reasons = event.is_optional, [wording.reason(("passed_over" if event.is_optional else "untriggered",))]
    else:
        legal, reasons = not account.broken, account.broken or account.told
        for name, dice in (("dice_seeded", account.dice.seeded), ("dice_unused", account.dice.unused)):
            reasons += [wording.reason((name, ("", *dice)))] if dice else []
    return PlayedEvent(
        number=number + 1,
        kind=event.kind,
        line=event.line,
        legal=legal,
        because=Reason("legal" if legal else "illegal", _headline(event, wording), tuple(reasons)),
        dice=tuple(account.dice.rolled) if account else (),
        details={
            name: wording.words(value) if isinstance(value, tuple) else value
            for name, value in (account.details if account else {}).items()
        },
        unevaluated=tuple(dict.fromkeys(account.doubts)) if account else (),
        is_response=event.is_response,
        actor=event.actor,
    )


def _headline(event: Event, wording: Wording) -> str:
    note = event.document.get("note") if event.document else None
    return wording.words(event.happening) + (
        f" ({note if isinstance(note, str) else json.dumps(note)})" if note else ""
    )
