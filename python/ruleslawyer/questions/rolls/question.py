"""Reads a chat, and decides its rolls in batches."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Unpack

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.saved_roll import Replay
from ruleslawyer.model.values import json_number
from ruleslawyer.questions import damage
from ruleslawyer.questions.rolls.answers import Recorded, SavedRoll
from ruleslawyer.questions.rolls.comparing import differences, terms_of
from ruleslawyer.questions.rolls.deciding import Decided, decide
from ruleslawyer.questions.rolls.outcomes import add_outcomes
from ruleslawyer.questions.rolls.rollers import Rollers
from ruleslawyer.questions.rolls.selection import Listed, Place, RollSettings, list_rolls, select
from ruleslawyer.sources.library import Library
from ruleslawyer.sources.messages import read_chat

_ROLLS_PER_RUN = 100


def rolls(library: Library, file: str, **settings: Unpack[RollSettings]) -> Iterator[SavedRoll | RulesLawyerError]:
    last = settings.get("last")
    if last is not None and last < 1:
        raise RulesLawyerError(f"it should be at least 1, not {last}", place="--last")
    chat = read_chat(file, [manifest for index in library.indexes for manifest in index.manifests()])
    warn = settings.get("warn", lambda _: None)
    places = list_rolls(chat, library, warn)
    with closing(Rollers(library, settings.get("actors", ()), chat.actors, warn)) as rollers:
        listed = [each for each in places if isinstance(each, Listed)]
        rollers.introduce(
            [(e.recording.heading, e.said("alias")) for e in listed if not isinstance(e.recording, RulesLawyerError)]
        )
        chosen = select(places, chat, rollers, settings)
        # The last few are found from the end, so that a long chat need not be decided whole.
        size = _ROLLS_PER_RUN if settings.get("differing") else min(last or _ROLLS_PER_RUN, _ROLLS_PER_RUN)
        remaining = iter(chosen[::-1] if last else chosen)
        answers = (
            answer
            for batch in iter(lambda: list(islice(remaining, size)), [])
            for answer in _answers(batch, chat.file, rollers)
            if isinstance(answer, RulesLawyerError) or answer.differences or not settings.get("differing")
        )
        yield from list(islice(answers, last))[::-1] if last else answers


def _answers(batch: Sequence[Place], file: str, rollers: Rollers) -> list[SavedRoll | RulesLawyerError]:
    answers: dict[int, SavedRoll | RulesLawyerError] = {}
    sound: list[tuple[int, Listed, Replay]] = []
    for place, each in enumerate(batch):
        if isinstance(each, RulesLawyerError):
            answers[place] = each
        elif isinstance(replay := _replay(each, file, rollers), RulesLawyerError):
            answers[place] = replay
        else:
            sound.append((place, each, replay))
    try:
        decided = decide([(each.rules, replay) for _, each, replay in sound])
        add_outcomes(decided)
    except RulesLawyerError as error:
        if len(batch) > 1:  # One roll that the solver refuses must not take the others with it.
            return [answer for each in batch for answer in _answers([each], file, rollers)]
        return [_placed(error, sound[0][1], file)]
    for (place, each, _), roll in zip(sound, decided, strict=True):
        answers[place] = _answer(each, roll, file, rollers)
    return [answers[place] for place in range(len(batch))]


def _placed(error: RulesLawyerError, listed: Listed, file: str) -> RulesLawyerError:
    return RulesLawyerError(error.cause, file=file, place=", ".join(filter(None, (listed.message.place, error.place))))


def _replay(listed: Listed, file: str, rollers: Rollers) -> Replay | RulesLawyerError:
    if isinstance(listed.recording, RulesLawyerError):
        return listed.recording
    try:
        return listed.recording.replay(listed.speaker(rollers), rollers.prepared(listed.rules, listed.actor_id))
    except RulesLawyerError as error:
        return _placed(error, listed, file)


def _answer(listed: Listed, roll: Decided, file: str, rollers: Rollers) -> SavedRoll:
    assert not isinstance(listed.recording, RulesLawyerError)
    replay, heading = roll.replay, listed.recording.heading
    roller = (
        rollers.find(listed.rules.game, listed.actor_id) if rollers.prepared(listed.rules, listed.actor_id) else None
    )
    answer = SavedRoll(
        number=listed.number,
        id=listed.id,
        file=file,
        time=listed.time,
        speaker=listed.speaker(rollers),
        actor=roller.located.file if roller else None,
        kind=heading.kind,
        title=heading.title,
        visibility=listed.visibility,
        total=json_number(roll.total),
        modifiers=tuple(roll.modifiers.values()),
        unreached=tuple(roll.unreached.values()),
        recorded=Recorded(
            total=json_number(replay.recorded_total),
            result=None if replay.recorded_result is None else json_number(replay.recorded_result),
            degree=replay.check.recorded_degree if replay.check else None,
            formula=replay.damage.recorded_formula if replay.damage else None,
        ),
        differences=differences(roll),
        notes=tuple(replay.notes),
        swings=tuple(roll.swings),
    )
    if replay.check:
        answer = replace(answer, natural=replay.check.natural, dc=replay.check.dc)
    if grade := roll.grade:
        answer = replace(
            answer, degree=grade.degree, unadjusted_degree=grade.unadjusted, adjustment=grade.adjustment or None
        )
    if replay.damage:
        terms, critical = terms_of(roll), replay.damage.is_critical
        answer = replace(answer, critical=critical)
        if replay.damage.has_base:
            average = json_number(damage.average(terms, critical=critical))
            answer = replace(answer, formula=damage.formula(terms, critical=critical), average=average)
    return answer
