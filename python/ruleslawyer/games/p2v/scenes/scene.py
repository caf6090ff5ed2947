"""Reads a skirmish, and stands between the referee and the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.cards import find_card
from ruleslawyer.games.p2v.catalogue import GAME
from ruleslawyer.games.p2v.scenes.cast import Cast
from ruleslawyer.games.p2v.scenes.retinues import with_free_minions
from ruleslawyer.games.p2v.scenes.schema import Entry, scene_schema
from ruleslawyer.games.p2v.scenes.standing import standing_of
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.tables import usual_name
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.scenes.events import read_events
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.parts import merged_parts, parts
from ruleslawyer.model.scene import Compound, Event, Standing, State, Term
from ruleslawyer.sources.library import Library

_MOST_CREATURES = 200


@dataclass(frozen=True)
class Skirmish:
    cast: Cast
    start: State
    events: Sequence[Event]

    def reply(self, question: Compound, table: Table) -> Reply:
        reply: Reply = merged_parts(GAME, "questions", "ANSWERS")[question[0]](self.cast, question, table)
        return reply

    def standing(self, state: State) -> Standing:
        return standing_of(list(self.cast.cards), state)


def read(file: SceneFile, library: Library) -> Skirmish:
    listed = file.document.get("creatures")
    if not isinstance(listed, dict) or not 0 < len(listed) <= _MOST_CREATURES:
        raise file.error(["creatures"], f"list from 1 to {_MOST_CREATURES} by id, as in `hero: {{file: hero.yaml}}`")
    written = {str(who): {"file": each} if isinstance(each, str) else each for who, each in listed.items()}
    fields: Any = file.validated(scene_schema(), file.document | {"creatures": written}, (), {"cast": written})
    cards = {who: _card(who, entry, file, library) for who, entry in fields.creatures.items()}
    cards = with_free_minions(cards, {who: entry.commander for who, entry in fields.creatures.items()})
    state: dict[Compound, Term | None] = {}
    for who, entry in fields.creatures.items():
        for more in parts(GAME, "setup", "creature_state"):
            try:
                state |= more(who, entry, cards[who])
            except RulesLawyerError as error:
                raise file.error(["creatures", who], str(error)) from None
    for more in parts(GAME, "setup", "scene_state"):
        state |= more(fields, file)
    cast = Cast(cards, library)
    events = read_events(file, merged_parts(GAME, "events", "EVENTS"), list(cards), creatures=cast, fields=fields)
    return Skirmish(cast, state, events)


def _card(who: str, entry: Entry, file: SceneFile, library: Library) -> Card:
    """The upgrades that it takes become features."""
    try:
        card = find_card(entry.file, library, file.folder)
    except RulesLawyerError as error:
        raise file.error(["creatures", who, "file"], str(error)) from None
    offered = {each.slug: each for each in card.upgrades}
    for name in (name for name in entry.upgrades if usual_name(name) not in offered):
        hint = did_you_mean(name, offered) or f" It has {', '.join(offered) or 'none'}."
        raise file.error(["creatures", who, "upgrades"], f"{card.name} has no upgrade called “{name}”.{hint}")
    taken = [offered[slug] for slug in dict.fromkeys(map(usual_name, entry.upgrades))]
    return card.model_copy(update={"features": (*card.features, *taken), "upgrades": ()})
