"""What every kind of property takes and gives."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.item_edits import Edit
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Rule
from ruleslawyer.games.pf2e.tables import damage_category, table
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Constant, Expression, Shown, Wording
from ruleslawyer.model.values import Style, is_number, plain

REMOVING = ("remove", "subtract")


class Request(NamedTuple):
    """A rule's wish to change one property."""

    rule: Rule[Any]
    known: Mapping[str, Any]
    """The property's entry in the table."""
    mode: str
    raw: Any

    def allow(self, *modes: str) -> None:
        if self.mode not in modes:
            raise BrokenRuleError(f"the {self.known['label']} takes the mode {' or '.join(modes)}, not {self.mode}")

    def number(self) -> Expression:
        value = self.rule.value(self.rule.inject(self.raw))
        if isinstance(value, Constant) and not is_number(value.value):
            given = shortened(plain(value.value), 60)
            raise BrokenRuleError(f"the {self.known['label']} should be a number, not {given}")
        return value

    def text(self) -> str:
        text = self.rule.known(f"value {self.raw}", self.rule.value(self.rule.inject(self.raw)))
        choices = self.known.get("choices")
        if not isinstance(text, str) or not text or (choices and text not in choices):
            wanted = f"one of {', '.join(choices)}" if choices else "a name"
            raise BrokenRuleError(f"the {self.known['label']} should be {wanted}, not {shortened(plain(text), 60)}")
        return text

    def becomes(self, edit: Edit, value: Expression, style: Style = plain) -> "Outcome":
        return Outcome((f"its {self.known['label']} becomes ", Shown(value, style)), edit.guard, value)

    def gains_or_loses(self, edit: Edit, name: str, subject: str = "it") -> "Outcome":
        verb = "loses" if self.mode in REMOVING else "gains"
        return Outcome(f"{subject} {verb} the {name} {self.known['label']}", edit.guard)


class Outcome(NamedTuple):
    words: Wording
    happens: Condition
    result: Expression | None = None


Apply: TypeAlias = Callable[[Edit], Outcome]


def checked_damage_type(text: str) -> str:
    if not damage_category(text) and text not in table("damage")["other_types"]:
        raise BrokenRuleError(f"“{text}” is not a type of damage")
    return text
