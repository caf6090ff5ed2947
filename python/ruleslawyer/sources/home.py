"""Where ruleslawyer keeps its own files: in the user's usual folders, or all together under `RULESLAWYER_HOME`."""

import os
from pathlib import Path

import platformdirs


def _folder(home: Path | None, usual: str) -> Path:
    chosen = home or os.environ.get("RULESLAWYER_HOME")
    return Path(chosen) if chosen else Path(getattr(platformdirs, usual)("ruleslawyer"))


def index_folder(home: Path | None) -> Path:
    """The folder of the indexes, which are a cache: deleting it loses nothing."""
    return _folder(home, "user_cache_dir") / "index"


def settings_file(home: Path | None) -> Path:
    return _folder(home, "user_config_dir") / "settings.json"


def downloads_folder(home: Path | None) -> Path:
    return _folder(home, "user_data_dir") / "downloads"
