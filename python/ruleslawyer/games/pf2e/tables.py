"""The tables and built-in rules of `kb/pf2e/`."""

from functools import lru_cache
from typing import Any

from ruleslawyer import resources
from ruleslawyer.model.values import Value, is_number, plain


def table(name: str) -> Any:
    return resources.table(f"pf2e/tables/{name}")


def core_rules(file: str) -> dict[str, list[dict[str, Any]]]:
    rules: dict[str, list[dict[str, Any]]] = resources.table(f"pf2e/rules/{file}")
    return rules


ATTRIBUTES: dict[str, str] = table("creature")["attributes"]
RANKS: list[str] = table("creature")["ranks"]
SAVES: dict[str, str] = table("creature")["saves"]
SKILLS: dict[str, str] = table("creature")["skills"]
SIZES: dict[str, str] = table("creature")["sizes"]


def rank_name(rank: Value) -> str:
    return RANKS[max(0, min(int(rank), len(RANKS) - 1))] if is_number(rank) else plain(rank)


def size_number(size: str) -> int | None:
    """A size's place from tiny (0) up, given its name or Foundry's abbreviation."""
    return next((number for number, names in enumerate(SIZES.items()) if size in names), None)


def damage_category(damage_type: str) -> str | None:
    return next((name for name, types in table("damage")["categories"].items() if damage_type in types), None)


@lru_cache(maxsize=4096)
def usual_path(path: str, aliases: str) -> str:
    """The spelling under which a data path is kept."""
    for alias, usual in table("paths")[aliases].items():
        if path == alias or path.startswith(f"{alias}."):
            return str(usual + path[len(alias) :])
    return path
