"""Finds the encodings and the knowledge base, in an installed package or in a checkout."""

from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent


def _locate(folder: str) -> Path:
    packaged = _PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / folder


ENCODINGS = _locate("encodings")
KB = _locate("kb")


@cache
def table(name: str) -> Any:
    """The YAML file `kb/NAME.yaml`. Callers share the result and must not change it."""
    import yaml

    return yaml.load((KB / f"{name}.yaml").read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
