"""Positions that may lie between squares, for play without a grid: the nearest square, and a nudge in tenths."""

from typing import Annotated

from pydantic import Field

from ruleslawyer.model.scene import Compound, Term

Inches = Annotated[float, Field(ge=-1000, le=1000)]
Spot = tuple[Inches, Inches]


def in_tenths(spot: Spot) -> Compound:
    return ("", *(round(10 * each) for each in spot))


def nearest_square(spot: Spot) -> Compound:
    return ("", *((each + 5) // 10 for each in in_tenths(spot)[1:]))


def nudge_of(spot: Spot) -> Compound | None:
    nudge = [(each + 5) % 10 - 5 for each in in_tenths(spot)[1:]]
    return ("", *nudge) if any(nudge) else None


def spot_at(square: Compound, nudge: Term | None) -> list[float]:
    tenths = nudge[1:] if isinstance(nudge, tuple) else (0, 0)
    return [(10 * whole + part) / 10 if part else whole for whole, part in zip(square[1:], tenths, strict=True)]
