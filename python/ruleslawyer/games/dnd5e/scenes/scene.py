"""Reads a fight, and stands between the referee and its creatures."""

from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.catalogue import CREATURE, GAME, is_stat_block
from ruleslawyer.games.dnd5e.creatures import Monster, read_monster
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.schema import entry_schema, scene_schema
from ruleslawyer.games.dnd5e.scenes.standing import standing_of
from ruleslawyer.games.scenes.events import read_events
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.parts import merged_parts
from ruleslawyer.games.scenes.staging import StagedScene, set_up, written_creatures
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, Event, Standing, State, Term
from ruleslawyer.sources.documents import read_document
from ruleslawyer.sources.library import Library

_MOMENTS = ("turn-start", "turn-end", "move")
_CAN_BE_READIED = ("strike", "attack", "grapple", "shove", "escape", "cast", "help", "search", "stabilize")


class Fight(StagedScene[Cast]):
    game = GAME

    def standing(self, state: State) -> Standing:
        return standing_of(self.cast, self.start, state)


def read(file: SceneFile, library: Library) -> Fight:
    fields = _fields(file)
    things = {who: entry_schema().model_validate(thing.entry(who)) for who, thing in fields.objects.items()}
    for who in (who for who, each in fields.objects.items() if each.carried_by in fields.objects):
        raise file.error(["objects", who, "carried-by"], "only a creature can carry it")
    entries = fields.creatures | things
    monsters = {who: _monster(who, entry.file, file, library) for who, entry in entries.items()}
    nouns = dict.fromkeys(fields.creatures, "creature") | {who: each.noun for who, each in fields.objects.items()}
    forms = {name: _monster(name, given, file, library, "forms") for name, given in fields.forms.items()}
    cast = Cast(monsters, nouns, library, forms)
    state: dict[Compound, Term | None] = {}
    for who, entry in entries.items():
        try:
            state |= set_up(GAME, "creature_state", who, entry, monsters[who])
        except RulesLawyerError as error:
            raise file.error(["objects" if who in things else "creatures", who], str(error)) from None
    state |= set_up(GAME, "scene_state", fields, file)
    state |= set_up(GAME, "cast_state", cast)
    events = read_events(file, merged_parts(GAME, "events", "EVENTS"), list(entries), creatures=cast, fields=fields)
    for number, event in enumerate(events):
        _refuse_unplayed_fields(file, number, event)
    return Fight(cast, state, events)


def _refuse_unplayed_fields(file: SceneFile, number: int, event: Event) -> None:
    """Every game reads the same fields beside an event's kind, and here some would pass in silence."""
    beside = event.document or {}
    for field in filter(beside.get, ("within", "disrupted")):
        raise file.error(["events", number, field], "D&D 5e has no such field")
    if (moment := beside.get("trigger")) and moment not in _MOMENTS:
        raise file.error(["events", number, "trigger"], f"in D&D 5e it is one of {', '.join(_MOMENTS)}")
    if beside.get("readied") and event.kind not in _CAN_BE_READIED:
        raise file.error(["events", number, "readied"], f"only these can be played so: {', '.join(_CAN_BE_READIED)}")


def _fields(file: SceneFile) -> Any:
    written = written_creatures(file, "wolf: {file: wolf.yaml}")
    objects = file.document.get("objects")
    things = [str(who) for who in objects] if isinstance(objects, dict) else []
    for who in (who for who in things if who in written):
        raise file.error(["objects", who], "a creature has this id already")
    if "" in (everyone := [*written, *things]):
        raise file.error(["creatures"], "an id cannot be empty")
    return file.validated(scene_schema(), file.document | {"creatures": written}, (), {"cast": everyone})


def _monster(
    who: str, given: str | dict[str, Any], file: SceneFile, library: Library, under: str = "creatures"
) -> Monster:
    try:
        if isinstance(given, dict):
            return read_monster(given if is_stat_block(given) else {"game": GAME, **given}, "", library)
        if (path := file.folder / given).suffix in (".json", ".yaml", ".yml"):
            return read_monster(read_document(str(path)), str(path), library)
        return _from_the_packs(given, library)
    except RulesLawyerError as error:
        raise file.error([under, who, "file"], str(error)) from None


def _from_the_packs(name: str, library: Library) -> Monster:
    slug = sluggify(name.removeprefix(f"{GAME}/"))
    found = [entry for entry in library.find(GAME, slug) if entry.listing.type == CREATURE]
    if not found:
        names = [entry.listing.name for entry in library.entries(GAME) if entry.listing.type == CREATURE]
        raise RulesLawyerError(f"no creature in the packs is called “{name}”.{did_you_mean(name, names)}")
    entry = max(found, key=lambda each: each.source)
    return read_monster(library.document(entry), entry.file, library)
