"""Changes which sources are remembered, so that every `KnowledgeBase` loads them."""

from collections.abc import Callable
from pathlib import Path

from ruleslawyer.api.knowledge_base import KnowledgeBase
from ruleslawyer.arguments import File
from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.questions.packs import Packs
from ruleslawyer.sources import settings
from ruleslawyer.sources.entries import Progress
from ruleslawyer.sources.home import downloads_folder


def _home(home: File | None) -> Path | None:
    return None if home is None else Path(home)


def _listed(source: Path, home: File | None, progress: Progress | None) -> Packs:
    with KnowledgeBase([source], home=home, progress=progress, remembered=False) as base:
        found = base.packs()
    if not any(pack.documents for pack in found.packs):
        causes = "".join(f"; {cause}" for cause in (*found.problems[:1], *found.notes[:1]) if "no items" not in cause)
        raise RulesLawyerError(f"it has no items or actors of a known game{causes}", file=str(source))
    return found


def add_packs(path: File, *, home: File | None = None, progress: Progress | None = None) -> Packs:
    """Index a source and remember it. Returns what it holds."""
    if path == "":  # An unset shell variable, which would mean the current folder.
        raise RulesLawyerError("the path is empty; for the current folder, give “.”")
    source = Path(path).expanduser().resolve()
    found = _listed(source, home, progress)
    settings.change(_home(home), lambda sources: [*sources, source])
    return found


def remove_packs(path: File, *, home: File | None = None) -> Path:
    """Forget a source, given its path or the last part of that. Returns its path."""
    sources, resolved = settings.remembered(_home(home)), Path(path).expanduser().resolve()
    matches = [each for each in sources if each == resolved] or [e for e in sources if str(path) in (e.name, e.stem)]
    if len(matches) != 1:
        hint = (
            did_you_mean(str(path), map(str, sources)) or f" The sources are: {', '.join(map(str, sources)) or 'none'}."
        )
        raise RulesLawyerError(f"“{path}” names {len(matches) or 'none'} of the remembered sources.{hint}")
    settings.change(_home(home), lambda latest: [each for each in latest if each != matches[0]])
    return matches[0]


def download_packs(
    version: str | None = None,
    *,
    timeout: float = 30,
    home: File | None = None,
    on_bytes: Callable[[int, int], None] | None = None,
    progress: Progress | None = None,
) -> Packs:
    """Fetch the Pathfinder compendium, the latest unless `version` is given, in place of any earlier download."""
    from ruleslawyer.sources.releases import download  # Only this needs the web.

    folder = downloads_folder(_home(home)).resolve()
    settings.remembered(_home(home))  # Settings that cannot be read are refused before the wait.
    file = download(folder, version, timeout, on_bytes or (lambda done, total: None))
    found = _listed(file, home, progress)
    # It goes first, since the user's own content takes precedence.
    settings.change(_home(home), lambda sources: [file, *(each for each in sources if each.parent != folder)])
    return found
