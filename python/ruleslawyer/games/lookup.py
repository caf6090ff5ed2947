"""Finds the creature that a user means: a file, or an actor of a world or a pack by its name, id or UUID."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.catalogue import pasted_id_advice
from ruleslawyer.games.registry import GAMES, in_todays_shape, proper_name, read_creature
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.situation import Situation
from ruleslawyer.resources import table
from ruleslawyer.sources.documents import DOCUMENT_SUFFIXES, is_file, read_document
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library

_MOST_CANDIDATES = 8
_FAMILIES = {game.name: game.family for game in GAMES}
_EXTENSION = re.compile(r"\.\w{1,5}$")


class Located(NamedTuple):
    document: Any
    file: str
    variants: tuple[str, ...] = ()
    """The variant rules of its world."""
    world: str = ""


def locate(name: str, library: Library, game: str = "") -> Located:
    """Where several games have the name, `game` says whose is meant."""
    if is_file(name) or not (found := _actors(name, library)):
        return Located(_read(name, library), str(Path(name)))
    found = [entry for entry in found if entry.listing.game == game] or found
    # People mostly mean their own copy, and not the one in the compendium.
    found = [entry for entry in found if _world(entry)] or found
    if len({_FAMILIES[entry.listing.game] for entry in found}) > 1:
        raise _of_which_game(name, found)
    latest = max(entry.source for entry in found)
    found = [entry for entry in found if _world(entry) or entry.source == latest]
    # A world may be remembered both by itself and as part of its data folder.
    found = list({(entry.file, entry.listing): entry for entry in found}.values())
    if len({entry.listing.game for entry in found}) > 1:
        raise _of_which_game(name, found)
    if len(found) > 1:
        names = [f"{_holder(each)}/{each.listing.id or each.file} ({each.listing.name})" for each in found]
        raise RulesLawyerError(f"“{name}” could mean {' or '.join(names[:_MOST_CANDIDATES])}")
    entry, known = found[0], table("systems")
    on = [key for key, value in library.settings(entry).items() if value.strip('"') not in known["off_values"]]
    variants = tuple(known["variants"][key] for key in on if key in known["variants"])
    label = f"{_holder(entry)}/{entry.listing.name}"
    document = library.document(entry)
    if variants:
        flags = document["flags"] if isinstance(document.get("flags"), dict) else {}
        document = document | {"flags": flags | {"ruleslawyer": {"variants": list(variants)}}}
    return Located(document, label, variants, _world(entry))


def _of_which_game(name: str, found: list[Entry]) -> RulesLawyerError:
    names = sorted({f"{each.listing.game}/{each.listing.name_slug} ({each.listing.name})" for each in found})
    return RulesLawyerError(f"“{name}” could mean {' or '.join(names[:_MOST_CANDIDATES])}")


def in_its_world(located: Located, situation: Situation, library: Library) -> Situation:
    """A situation with the variant rules of the creature's world, and with the other creatures that it names found."""
    others: dict[str, Any] = {"target": situation.target, "master": situation.master}
    master = located.document["system"].get("master") if located.world else None
    if others["master"] is None and isinstance(master, dict) and (master_id := master.get("id")):
        others["master"] = f"{located.world}/{master_id}" if _actors(f"{located.world}/{master_id}", library) else None
    for field, name in others.items():
        if isinstance(name, str | os.PathLike):
            other = locate(os.fspath(name), library, game_of(located.document))
            read_creature(other.document, other.file, library)  # Whatever is wrong with it is said under its name.
            others[field] = in_todays_shape(other.document) if isinstance(other.document, dict) else name
    return replace(situation, variants=tuple(dict.fromkeys([*located.variants, *situation.variants])), **others)


def game_of(document: object) -> str:
    return next((game.name for game in GAMES if isinstance(document, dict) and game.is_creature(document)), "")


def _world(entry: Entry) -> str:
    return entry.package.removeprefix("world:") if entry.package.startswith("world:") and entry.pack == "actors" else ""


def _holder(entry: Entry) -> str:
    return _world(entry) or entry.pack


def _is_actor(entry: Entry) -> bool:
    return any(game.name == entry.listing.game and game.is_creature({"type": entry.listing.type}) for game in GAMES)


def _actors(name: str, library: Library) -> list[Entry]:
    """`NAME`, `WORLD/NAME`, `PACK/NAME`, `GAME/NAME`, or a UUID."""
    name = name.strip()
    if not library.has_packs or name.lower().endswith((*DOCUMENT_SUFFIXES, ".txt")):
        return []
    is_uuid = name.startswith(("Actor.", "Compendium."))
    holder, _, rest = name.partition("/")
    for place, key in (("", name.rpartition("Actor.")[2] if is_uuid else name), (holder, rest)):
        entries = [
            each for game in GAMES for word in {key, sluggify(key)} if word for each in library.find(game.name, word)
        ]
        if found := _held_by(place, [each for each in entries if _is_actor(each)]):
            return found
    return []


def _held_by(place: str, actors: list[Entry]) -> list[Entry]:
    """Those of a world or a pack, or else of a game."""
    held = [each for each in actors if place.casefold() in ("", _holder(each).casefold())]
    return held or [each for each in actors if each.listing.game == proper_name(place)]


def _read(name: str, library: Library) -> Any:
    if not is_file(name) and (advice := pasted_id_advice(name)):
        raise RulesLawyerError(advice)
    files = [name + each for each in DOCUMENT_SUFFIXES if is_file(name + each)]
    if files and not os.path.exists(name):  # noqa: PTH110
        raise RulesLawyerError(f"no file is called “{name}”. Did you mean {' or '.join(files)}?")
    if _EXTENSION.search(name) or os.path.exists(name) or not library.has_packs:  # noqa: PTH110
        return read_document(name)
    actors = [entry for game in GAMES for entry in library.entries(game.name) if _is_actor(entry)]
    holder, slash, wanted = name.partition("/")
    if slash and not (actors := _held_by(holder, actors) if holder else []):
        return read_document(name)
    hint = _suggestion(wanted or name, sorted({entry.listing.name for entry in actors}))
    raise RulesLawyerError(f"no file, and no actor in the packs, is called “{name}”.{hint}")


def _suggestion(name: str, names: list[str]) -> str:
    """People leave off the end of a name: Valeros, for “Valeros (Level 5)”."""
    longer = [other for other in names if sluggify(other).startswith(f"{sluggify(name)}-")][:_MOST_CANDIDATES]
    return f" Did you mean {' or '.join(longer)}?" if longer else did_you_mean(name, names)
