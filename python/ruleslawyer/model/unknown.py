"""A value that an audit leaves free."""

from dataclasses import dataclass

from ruleslawyer.model.expression import Expression
from ruleslawyer.model.values import Number


@dataclass(frozen=True, slots=True)
class Unknown(Expression):
    """Two that are equal stand for the same value."""

    name: str
    values: tuple[Number, ...] = ()
    """All that it can be. With none, it is any number or word."""
    least: Number | None = None
