"""`packs list`: what is loaded, and what could not be read."""

import re
from dataclasses import asdict, dataclass
from pathlib import Path

from ruleslawyer.questions.answers import FORMAT, Json
from ruleslawyer.resources import table
from ruleslawyer.sources.library import Library


@dataclass(frozen=True)
class Pack:
    name: str
    documents: int
    """Its items and actors."""
    source: str
    package: str
    version: str


@dataclass(frozen=True)
class Packs:
    sources: tuple[str, ...]
    packs: tuple[Pack, ...]
    problems: tuple[str, ...]
    """What could not be read. Everything else is loaded."""
    notes: tuple[str, ...]

    def to_json(self) -> Json:
        return {"format": FORMAT, **{name: list(value) for name, value in asdict(self).items()}}


def _version_in_name(source: Path) -> str:
    """An archive has no manifest, so `packs download` puts the release in the file's name."""
    match = re.fullmatch(r".*-(\d+(?:\.\d+)+)\.zip", source.name)
    return match[1] if match else ""


def list_packs(library: Library, warnings: list[str]) -> Packs:
    packs, notes = [], []
    for index in library.indexes:
        packages = {package.name: package for package in index.packages()}
        counts = index.counts()
        for (name, pack), count in sorted(counts.items()):
            version = packages[name].version if name in packages else _version_in_name(index.root)
            packs.append(Pack(pack, count, str(index.root), name, version))
        for name, package in packages.items():
            absent = [each.name for each in package.packs if each.is_declared and (name, each.name) not in counts]
            settings, known = index.settings(name), table("systems")
            ignored = [
                key for key in known["other_variants"] if settings.get(key, "").strip('"') not in known["off_values"]
            ]
            notes += [f"{name} has {key} on, which is not evaluated" for key in ignored]
            if not package.is_for_a_known_game:
                notes.append(f"{name} is for {package.system}, and is left unread")
            elif absent:
                more = f" and {len(absent) - 5} more" * (len(absent) > 5)
                notes.append(f"{name} names packs that are not there: {', '.join(absent[:5])}{more}")
    sources = tuple(str(index.root) for index in library.indexes)
    return Packs(sources, tuple(packs), tuple(dict.fromkeys([*warnings, *library.warnings()])), tuple(notes))
