"""A chat message that holds a Pathfinder roll."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.rolls import roller
from ruleslawyer.games.pf2e.rolls.checks import check_replay, grade
from ruleslawyer.games.pf2e.rolls.damage import damage_replay
from ruleslawyer.games.pf2e.rolls.schema import Message
from ruleslawyer.games.pf2e.rolls.setting import TABLE, Setting, item_id, translated
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import title
from ruleslawyer.model.saved_roll import Heading, Replay, RollRules

_MARKUP = re.compile(r"<span class=.?action-glyph[^<>]*>[^<>]*</span>|</?[a-zA-Z][^<>]*>")
_SLUG = "item:slug:"


@dataclass
class Recording:
    message: Message
    texts: Callable[[str], str | None]

    @cached_property
    def heading(self) -> Heading:
        flags, context = self.message.flags, self.message.flags.context
        uuids = [flags.item, *(each.source for each in flags.modifiers or ())]
        is_secret = context.secret or "secret" in context.options
        return Heading(
            TABLE["kinds"].get(context.type, "check"),
            self._title(),
            context.actor,
            frozenset(item_id(uuid) for uuid in uuids if f"Actor.{context.actor}.Item." in uuid),
            TABLE["visibilities"].get(context.roll_mode, "blind" if is_secret and not context.roll_mode else ""),
        )

    def _item(self) -> str:
        slugs = [
            option.removeprefix(_SLUG) for option in self.message.flags.context.options if option.startswith(_SLUG)
        ]
        return self.message.flags.strike or title(next(iter(slugs), ""))

    def _title(self) -> str:
        flags = self.message.flags
        if flags.context.type == "damage-roll":
            return ": ".join(filter(None, ("Damage", self._item())))
        text = " ".join(html.unescape(_MARKUP.sub("", flags.context.title)).split())
        return translated(text, self.texts) or title(flags.modifier_name or flags.context.type)

    def replay(self, name: str, creature: Any, /) -> Replay:
        setting = Setting(self.message, name, self.texts, self._item())
        offered, unreached = roller.offers(creature, setting) if creature else (None, [])
        replay = (damage_replay if self.heading.kind == "damage" else check_replay)(setting)
        if unreached and self.heading.kind != "flat":
            replay.offered, replay.unreached = offered, unreached
        return replay


def _is_roll(message: Mapping[str, Any]) -> bool:
    return _flags(message) is not None


def _flags(message: Mapping[str, Any]) -> dict[str, Any] | None:
    for scope in TABLE["scopes"]:
        flags = dig(message, f"flags.{scope}")
        if isinstance(flags, dict) and (str(dig(flags, "context.type")) in TABLE["kinds"] or "modifiers" in flags):
            return flags
    return None


def _read(message: Mapping[str, Any], file: str, place: str, texts: Callable[[str], str | None]) -> Recording:
    # Until version 10, Foundry kept one roll under another name.
    rolls = message.get("rolls") or ([message["roll"]] if message.get("roll") else [])
    return Recording(validated(Message, {"flags": {"pf2e": _flags(message)}, "rolls": rolls}, file, place), texts)


RULES = RollRules(GAME, _is_roll, _read, roller.prepare, grade)
