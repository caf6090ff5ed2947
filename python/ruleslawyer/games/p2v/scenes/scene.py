"""Reads a skirmish, and stands between the referee and the cards."""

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
from ruleslawyer.games.scenes.events import read_events
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.parts import merged_parts
from ruleslawyer.games.scenes.staging import StagedScene, set_up, written_creatures
from ruleslawyer.model.scene import Compound, Standing, State, Term
from ruleslawyer.sources.library import Library


class Skirmish(StagedScene[Cast]):
    game = GAME

    def standing(self, state: State) -> Standing:
        return standing_of(list(self.cast.cards), state)


def read(file: SceneFile, library: Library) -> Skirmish:
    written = written_creatures(file, "hero: {file: hero.yaml}")
    fields: Any = file.validated(scene_schema(), file.document | {"creatures": written}, (), {"cast": written})
    cards = {who: _card(who, entry, file, library) for who, entry in fields.creatures.items()}
    cards = with_free_minions(cards, {who: entry.commander for who, entry in fields.creatures.items()})
    state: dict[Compound, Term | None] = {}
    for who, entry in fields.creatures.items():
        try:
            state |= set_up(GAME, "creature_state", who, entry, cards[who])
        except RulesLawyerError as error:
            raise file.error(["creatures", who], str(error)) from None
    state |= set_up(GAME, "scene_state", fields, file)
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
