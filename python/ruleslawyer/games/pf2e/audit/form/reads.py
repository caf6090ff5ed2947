"""Finds the data paths that a text of a rule reads."""

import re
from functools import lru_cache
from typing import NamedTuple

from ruleslawyer.games.pf2e.audit.fields import INJECTED

_ANY_INJECTED = re.compile(r"\{([a-z]+)\|([\w.-]*)\}")
# Links and inline rolls, such as @UUID and @Damage, start with a capital.
_AT_PATH = re.compile(r"(?<![\w.])@([a-z]\w*)((?:\.[\w*-]+)*)")


class Read(NamedTuple):
    root: str
    path: str
    """A `*` stands for injected text."""
    is_injected: bool

    @property
    def written(self) -> str:
        return f"{{{self.root}|{self.path}}}" if self.is_injected else f"@{self.root}.{self.path}".rstrip(".")


@lru_cache(maxsize=8192)
def reads_in(text: str) -> tuple[Read, ...]:
    found = [Read(root, path, True) for root, path in _ANY_INJECTED.findall(text)] if "|" in text else []
    if "@" in text:
        found += [Read(root, path[1:], False) for root, path in _AT_PATH.findall(_without_products(text))]
    return tuple(dict.fromkeys(found))


def _without_products(text: str) -> str:
    """The text with `*` for what is injected, and for nothing else."""
    return INJECTED.sub("*", text.replace("*", " "))
