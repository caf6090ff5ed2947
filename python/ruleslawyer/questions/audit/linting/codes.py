"""The codes of findings, as `kb/lint/` describes them."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.model.fault import Severity
from ruleslawyer.resources import KB, table

SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
UNREADABLE = "unreadable-file"
UNUSED_SUPPRESSION = "unused-suppression"


@dataclass(frozen=True)
class Code:
    code: str
    family: str
    severity: Severity
    summary: str
    why: str
    bad: Any
    """An item, a list of items, or the text of a file, that gives this code."""
    good: Any
    fix: str
    limits: str = ""
    needs_compendium: bool = False

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def families() -> list[str]:
    return sorted(file.stem for file in (KB / "lint").glob("*.yaml"))


@cache
def codes() -> dict[str, Code]:
    return {
        code: Code(code, family, **entry) for family in families() for code, entry in table(f"lint/{family}").items()
    }


def described(code: str) -> Code:
    if code not in codes():
        raise _unknown(code, codes())
    return codes()[code]


def named(names: Iterable[str] | str) -> set[str]:
    """The codes that a list of codes and families stands for. Commas separate them too."""
    parts = [part.strip() for name in ([names] if isinstance(names, str) else names) for part in name.split(",")]
    found: set[str] = set()
    for part in filter(None, parts):
        if part not in codes() and part not in families():
            raise _unknown(part, [*codes(), *families()])
        found |= {each.code for each in codes().values() if part in (each.code, each.family)}
    return found


def _unknown(name: str, known: Collection[str]) -> RulesLawyerError:
    hint = did_you_mean(name, known) or " `ruleslawyer lint --codes` lists them."
    return RulesLawyerError(f"there is no code called “{name}”.{hint}")
