"""Zip archives: their limits, and the unpacking of those that hold a package or a database."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import limits
from ruleslawyer.sources.manifests import MANIFESTS

DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)
_DATA = re.compile(r".*\.(json|ya?ml|db|ldb|sst)|\d+\.log|CURRENT|MANIFEST-\d+", re.IGNORECASE)


@contextmanager
def opened(path: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile) as error:
        raise RulesLawyerError(f"not a readable zip archive ({error})", file=path) from None


def name_of(member: zipfile.ZipInfo) -> str:
    return member.filename.rpartition("/")[2]


def data_members(archive: zipfile.ZipFile, path: str) -> list[zipfile.ZipInfo]:
    """Without art and code."""
    members = [each for each in archive.infolist() if _DATA.fullmatch(name_of(each))]
    if len(members) > limits.MOST_IN_AN_ARCHIVE:
        raise RulesLawyerError(f"it has more than the limit of {limits.MOST_IN_AN_ARCHIVE:,} files", file=path)
    if sum(each.file_size for each in members) > limits.LARGEST_UNZIPPED:
        raise limits.too_large(path, limits.LARGEST_UNZIPPED, "unzipped, it")
    return members


def is_plain_json(members: Sequence[zipfile.ZipInfo]) -> bool:
    """No manifest names its packs, and each file can be read alone."""
    return all(name.lower().endswith(".json") and name not in MANIFESTS for name in map(name_of, members))


def unpack(archive: zipfile.ZipFile, members: Sequence[zipfile.ZipInfo], folder: Path) -> list[RulesLawyerError]:
    """Returns what went wrong. `extract` keeps every name inside the folder, and makes no links."""
    problems = []
    for member in members:
        file = f"{archive.filename}: {member.filename}"
        try:
            if member.file_size > limits.LARGEST_FILE:
                problems.append(limits.too_large(file))
            else:
                archive.extract(member, folder)
        except DAMAGE as error:
            problems.append(RulesLawyerError(f"cannot be unzipped ({error})", file=file))
    return problems
