"""The table `kb/dnd5e/audit.yaml`."""

from collections.abc import Iterable
from typing import Any

from ruleslawyer.games.dnd5e.tables import LANGUAGE, SKILLS
from ruleslawyer.resources import table

AUDIT: dict[str, Any] = table("dnd5e/audit")
_WORDS: dict[str, list[str]] = {"skill": SKILLS, **LANGUAGE["constants"], **AUDIT["words"]}


def words_of(kinds: Iterable[str]) -> list[str]:
    return [word for kind in kinds for word in _WORDS[kind]]
