"""Foundry's packages: systems, modules and worlds, as their manifests describe them."""

import os
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import table
from ruleslawyer.sources.documents import read_document

MANIFESTS = ("system.json", "module.json", "world.json")
MADE_FOR = "made-for:"
"""Before a system's id, the key under which the index has its version for a zipped package."""
_CONTENT = ("Actor", "Item", "JournalEntry")
# A world also holds its users and their private chat, which are none of our business.
_OF_A_WORLD = ("actors", "items", "settings")


class Pack(NamedTuple):
    name: str
    path: str
    """Where it is, without the `.db` of the older format."""
    type: str
    is_declared: bool = True
    """The manifest names it. A world's own collections are there only once they have been used."""


class Package(NamedTuple):
    kind: str
    id: str
    version: str
    folder: str
    system: str
    """The system that it is, or that it is for. A module may not say."""
    packs: tuple[Pack, ...]
    english: tuple[str, ...]
    """Its English language files."""
    made_for: tuple[tuple[str, str], ...] = ()
    """The systems that it names, each with the latest version that it is known to work on."""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.id}"

    @property
    def is_for_a_known_game(self) -> bool:
        return not self.system or self.system in table("systems")["read"]


def read_manifest(file: str) -> Package:
    folder, name = os.path.split(file)
    kind, manifest = name.removesuffix(".json"), read_document(file)
    if not isinstance(manifest, dict):
        raise RulesLawyerError("expected a manifest, as an object with named fields", file=file)
    own_id = str(manifest.get("id") or manifest.get("name") or os.path.basename(folder))  # noqa: PTH119
    packs = [
        Pack(str(pack.get("name")), _within(folder, pack.get("path") or f"packs/{pack.get('name')}"), content)
        for pack in _objects(manifest, "packs")
        if (content := str(pack.get("type") or pack.get("entity") or "Item")) in _CONTENT
        and (not pack.get("system") or pack["system"] in table("systems")["read"])
    ]
    if kind == "world":
        packs += [Pack(name, _within(folder, f"data/{name}"), name.title()[:-1], False) for name in _OF_A_WORLD]
    languages = [each for each in _objects(manifest, "languages") if each.get("lang") == "en" and each.get("path")]
    english = tuple(_within(folder, each["path"]) for each in languages)
    system = own_id if kind == "system" else str(manifest.get("system") or "") if kind == "world" else ""
    version = str(manifest.get("version") or "")
    made_for = _made_for(manifest) or [(system, version if kind == "system" else manifest.get("systemVersion"))]
    known = tuple((name, str(latest)) for name, latest in made_for if name and latest)
    return Package(kind, own_id, version, folder, system, tuple(packs), english, known)


def _made_for(manifest: dict[str, Any]) -> list[tuple[str, Any]]:
    related = manifest.get("relationships")
    return [
        (str(system.get("id")), system["compatibility"].get("verified") or system["compatibility"].get("maximum"))
        for system in (_objects(related, "systems") if isinstance(related, dict) else ())
        if isinstance(system.get("compatibility"), dict)
    ]


def _objects(manifest: dict[str, Any], field: str) -> list[dict[str, Any]]:
    listed = manifest.get(field)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _within(folder: str, path: object) -> str:
    """A manifest cannot point outside its own folder."""
    steps = [
        step for step in str(path).replace("\\", "/").split("/") if step not in ("", ".", "..") and "\0" not in step
    ]
    return os.sep.join([folder, *steps]).removesuffix(".db")  # noqa: PTH118
