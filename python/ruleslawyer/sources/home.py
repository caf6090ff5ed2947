"""Where ruleslawyer keeps its own files."""

import os
from pathlib import Path


def index_folder(home: Path | None) -> Path:
    """The folder of the indexes, which are a cache: deleting it loses nothing."""
    chosen = home or os.environ.get("RULESLAWYER_HOME")
    if chosen:
        return Path(chosen) / "index"
    import platformdirs

    return platformdirs.user_cache_path("ruleslawyer") / "index"
