"""Which of a chat's messages are rolls, and which of those a question asks about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from os import PathLike
from typing import TypedDict

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.saved_rolls import rules_of
from ruleslawyer.model.saved_roll import Recording, RollRules
from ruleslawyer.questions.rolls.rollers import Rollers
from ruleslawyer.sources.library import Library
from ruleslawyer.sources.messages import Chat, Message

_MOST_NAMED = 12


class RollSettings(TypedDict, total=False):
    actors: Sequence[str | PathLike[str]]
    """Files or names of those who rolled, where the world and the packs do not hold them."""
    message: str | int | None
    """Only the roll with this number, or this message id."""
    speaker: str | None
    """Only the rolls of those with this id, or with this in their names."""
    kinds: Sequence[str]
    differing: bool
    """Only the rolls with differences."""
    last: int | None
    """Only the last so many of the rolls that the other settings leave."""
    private: bool
    """Also a world's whispered and blind rolls."""
    warn: Callable[[str], None]
    """Is told what was left out."""


@dataclass
class Listed:
    """A roll of a chat, before it is decided."""

    number: int
    message: Message
    rules: RollRules
    recording: Recording | RulesLawyerError

    @property
    def id(self) -> str | None:
        given = self.message.document.get("_id")
        return given if isinstance(given, str) else None

    @property
    def time(self) -> datetime | None:
        try:
            return datetime.fromtimestamp(self.message.document["timestamp"] / 1000, UTC)
        except (KeyError, TypeError, ValueError, OverflowError, OSError):
            return None

    def said(self, field: str) -> str:
        """A field of the message's speaker."""
        speaker = self.message.document.get("speaker")
        given = speaker.get(field) if isinstance(speaker, dict) else None
        return given if isinstance(given, str) else ""

    @property
    def actor_id(self) -> str:
        return "" if isinstance(self.recording, RulesLawyerError) else self.recording.heading.actor_id

    @property
    def visibility(self) -> str:
        """A message that lists its recipients outranks the mode of its roll, since a GM may have revealed it since."""
        document = self.message.document
        if "whisper" in document or document.get("blind"):
            return "blind" if document.get("blind") else "whispered" if document["whisper"] else "public"
        return (not isinstance(self.recording, RulesLawyerError) and self.recording.heading.visibility) or "public"

    def speaker(self, rollers: Rollers) -> str:
        roller = None if self.said("alias") else rollers.find(self.rules.game, self.actor_id)
        return self.said("alias") or (roller and roller.name) or self.actor_id or self.said("actor") or "Someone"


Place = Listed | RulesLawyerError
"""An error stands for a message that could not be read at all."""


def list_rolls(chat: Chat, library: Library, warn: Callable[[str], None]) -> list[Place]:
    places: list[Place] = []
    bare = 0
    for message in chat.messages:
        if isinstance(message, RulesLawyerError):
            places.append(message)
        elif rules := rules_of(message.document):
            recording: Recording | RulesLawyerError
            try:
                recording = rules.read(message.document, chat.file, message.place, library.label)
            except RulesLawyerError as error:
                recording = error
            places.append(Listed(len(places) + 1, message, rules, recording))
        else:
            bare += bool(message.document.get("rolls"))
    if not places:
        cause = "it holds no check or damage roll that a game’s system saved as a chat message, with its modifiers"
        raise RulesLawyerError(cause, file=chat.file)
    if bare:
        warn(
            f"messages with dice but no record of a check or of damage, such as a bare `/roll`, are left out ({bare:,})"
        )
    return places


def select(places: list[Place], chat: Chat, rollers: Rollers, settings: RollSettings) -> list[Place]:
    """What could not be read might have matched any filter, so it stays, unless one roll is asked for."""
    listed = [each for each in places if isinstance(each, Listed)]
    if (wanted := settings.get("message")) is not None:
        places = list(
            listed := [each for each in listed if str(wanted).removeprefix("#") in (str(each.number), each.id)]
        )
        if not listed:
            raise RulesLawyerError(f"no roll has the number or the id “{wanted}”", file=chat.file)
    if chat.is_world and not settings.get("private"):
        public = [each for each in listed if each.visibility == "public"]
        if hidden := len(listed) - len(public):
            text = f"whispered and blind rolls are left out ({hidden:,} of {len(listed):,}); --private shows them"
            if not public:
                raise RulesLawyerError(text, file=chat.file)
            settings.get("warn", lambda _: None)(text)
        listed = public
    if speaker := settings.get("speaker"):
        listed = _by_speaker(listed, speaker, rollers, chat.file)
    if kinds := settings.get("kinds"):
        listed = [e for e in listed if isinstance(e.recording, RulesLawyerError) or e.recording.heading.kind in kinds]
        if not listed:
            raise RulesLawyerError(f"no roll is of the kind {' or '.join(kinds)}", file=chat.file)
    numbers = {each.number for each in listed}
    return [each for each in places if not isinstance(each, Listed) or each.number in numbers]


def _by_speaker(listed: list[Listed], speaker: str, rollers: Rollers, file: str) -> list[Listed]:
    wanted = speaker.strip().casefold()
    found = [each for each in listed if speaker == each.actor_id or wanted == each.speaker(rollers).casefold()]
    if found := found or [each for each in listed if wanted in each.speaker(rollers).casefold()]:
        return found
    names = list(dict.fromkeys(each.speaker(rollers) for each in listed))
    others = ", and others" * (len(names) > _MOST_NAMED)
    hint = did_you_mean(speaker, names) or f" The speakers are {', '.join(names[:_MOST_NAMED])}{others}."
    raise RulesLawyerError(f"nobody called “{speaker}” made a roll.{hint}", file=file)
