"""Downloads a system's packs from its releases on GitHub."""

import http.client
import json
import os
import re
import urllib.error
import urllib.request
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import table
from ruleslawyer.sources import limits
from ruleslawyer.sources.settings import replacing

_VERSION = r"\d{1,4}(?:\.\d{1,4}){1,2}"
_CHUNK = 2**16


class Release(NamedTuple):
    name: str
    url: str
    size: int


def download(folder: Path, version: str | None, seconds: float, progress: Callable[[int, int], None]) -> Path:
    """`seconds` is how long the server may stay silent. `progress` is told the bytes so far, and in all."""
    release = _find(version, seconds)
    file = folder / f"{release.name}.zip"
    with replacing(file) as stream, _opened(release.url, seconds) as response:
        while chunk := response.read(_CHUNK):
            stream.write(chunk)
            progress(stream.tell(), release.size)
            if stream.tell() > limits.LARGEST_FILE:
                raise limits.too_large(release.url)
        if release.size and stream.tell() != release.size:
            raise RulesLawyerError(f"{stream.tell():,} of {release.size:,} bytes arrived; try again", file=release.url)
        if not zipfile.is_zipfile(stream):
            raise RulesLawyerError("what arrived is not a zip archive", file=release.url)
    return file


def _find(version: str | None, seconds: float) -> Release:
    wanted = table("systems")["download"]
    system, asset = wanted["system"], wanted["asset"]
    releases = os.environ.get("RULESLAWYER_RELEASES") or wanted["releases"]
    # The repository also releases other products, under tags with other prefixes.
    tag = re.compile(rf"(?:{system}-)?v?({_VERSION})")
    if version is None:
        listed = _json(f"{releases}?per_page=100", seconds)
        found = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
        found = [each for each in found if not (each.get("prerelease") or each.get("draft"))]
    elif match := tag.fullmatch(version.strip()):
        answers = (_json(f"{releases}/tags/{prefix}{match[1]}", seconds) for prefix in (f"{system}-", ""))
        found = [each for each in answers if isinstance(each, dict)]
    else:
        raise RulesLawyerError(f"“{version}” is not a version such as 7.8.0")
    offered = {
        tuple(map(int, match[1].split("."))): Release(
            f"{system}-{match[1]}", str(file.get("browser_download_url")), size
        )
        for release in found
        if (match := tag.fullmatch(str(release.get("tag_name")))) and isinstance(release.get("assets"), list)
        for file in release["assets"]
        if isinstance(file, dict) and file.get("name") == asset and isinstance(size := file.get("size", 0), int)
    }
    if not offered:
        raise RulesLawyerError(f"no release {version or 'of ' + system} has a {asset}", file=releases)
    return offered[max(offered)]


def _json(url: str, seconds: float) -> Any:
    try:
        with _opened(url, seconds) as response:
            return json.loads(response.read(limits.LARGEST_FILE))
    except _NotFoundError:
        return None
    except (ValueError, RecursionError):
        raise RulesLawyerError("the answer is not a list of releases", file=url) from None


class _NotFoundError(RulesLawyerError):
    pass


@contextmanager
def _opened(url: str, seconds: float) -> Iterator[http.client.HTTPResponse]:
    if not url.startswith(("https://", "http://")):
        raise RulesLawyerError("not a web address", file=url)
    try:
        with urllib.request.urlopen(
            urllib.request.Request(url, headers={"User-Agent": "ruleslawyer"}), timeout=seconds
        ) as response:
            yield response
    except urllib.error.HTTPError as error:
        error.close()
        hint = "; GitHub limits how often it may be asked, so try later" * (error.code in (403, 429))
        kind = _NotFoundError if error.code == 404 else RulesLawyerError
        raise kind(f"the server answered {error.code} {error.reason}{hint}", file=url) from None
    except (urllib.error.URLError, TimeoutError, ConnectionError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        cause = f"no answer for {seconds:g} seconds" if isinstance(cause, TimeoutError) else cause
        raise RulesLawyerError(f"the download failed ({cause}); nothing was changed", file=url) from None
