"""How much is read before a file is refused. Each limit is far above real use; docs/files.md states them."""

from typing import Any

from ruleslawyer.errors import RulesLawyerError

LARGEST_FILE = 256 * 2**20
LARGEST_UNZIPPED = 2 * 2**30
MOST_IN_AN_ARCHIVE = 200_000
DEEPEST = 100
MOST_REPEATED_BY_ALIASES = 1_000_000
MOST_RULES = 20_000
_CONTAINERS = frozenset({dict, list})


def too_large(file: str, limit: int = LARGEST_FILE, noun: str = "it") -> RulesLawyerError:
    return RulesLawyerError(f"{noun} is larger than the limit of {limit // 2**20:,} MB", file=file)


def is_small_json(data: bytes) -> bool:
    """It has too few brackets and bytes to break a limit, which is much quicker to see than its shape."""
    return data.startswith(b"{") and len(data) <= 2 * MOST_RULES and data.count(b"{") + data.count(b"[") < DEEPEST


def check_shape(document: Any, file: str) -> None:
    """Refuse a document that is nested too deeply, or has too many rules."""
    level, rules = [document], 0
    for _ in range(DEEPEST):
        objects = [each for each in level if type(each) is dict]
        rules += sum(len(each["rules"]) for each in objects if type(each.get("rules")) is list)
        members = [*(each.values() for each in objects), *(each for each in level if type(each) is list)]
        level = [member for group in members for member in group if type(member) in _CONTAINERS]
        if rules > MOST_RULES:
            raise RulesLawyerError(f"it has more than the limit of {MOST_RULES:,} rules", file=file)
        if not level:
            return
    raise RulesLawyerError(f"it is nested too deeply; the limit is {DEEPEST} levels", file=file)
