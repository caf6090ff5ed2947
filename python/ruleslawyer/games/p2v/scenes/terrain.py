"""A piece of terrain, as a scene writes it. `kb/p2v/scenes/terrain.yaml` has the types and traits."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.scenes.terrain import Patch, square_term
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.resources import table

Fluents = Iterator[tuple[Compound, Term | None]]
Slug = Annotated[str, Field(min_length=1), AfterValidator(sluggify)]
Slugs = Annotated[tuple[Slug, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Heading = tuple[Literal[-1, 0, 1], Literal[-1, 0, 1]]


def _rules() -> Any:
    return table("p2v/scenes/terrain")


class Terrain(Patch):
    """One piece of terrain."""

    kind: Slug | None = None
    """A type of terrain, or a trait."""
    traits: Slugs = ()
    elevation: Annotated[int, Field(ge=-200, le=200)] | None = None
    height: Annotated[int, Field(ge=1, le=200)] | None = None
    damage: Slug | None = None
    direction: Heading | None = None
    border: Heading | None = None
    """It runs along this side of its squares, and does not fill them."""
    open: bool = False

    @property
    def _type(self) -> Any:
        return _rules()["types"].get(self.kind, {})

    @property
    def all_traits(self) -> list[str]:
        own = [self.kind] if self.kind in _rules()["traits"] else self._type.get("traits", [])
        return list(dict.fromkeys([*own, *self.traits]))

    @model_validator(mode="after")
    def _has_known_traits(self) -> Self:
        known = _rules()["traits"]
        for trait in (trait for trait in self.traits if trait not in known):
            hint = did_you_mean(trait, known) or f" The traits are {', '.join(known)}."
            raise ValueError(f"“{trait}” is not a terrain trait.{hint}")
        if self.kind and not self.all_traits:
            hint = did_you_mean(self.kind, [*known, *_rules()["types"]]) or " Give it `traits` to make it one."
            raise ValueError(f"“{self.kind}” is not a type of terrain.{hint}")
        if not self.all_traits and self.elevation is None:
            raise ValueError("give its `kind`, its `traits` or its `elevation`")
        return self

    @model_validator(mode="after")
    def _fits_its_traits(self) -> Self:
        traits = self.all_traits
        for field, trait in (("damage", "hazardous"), ("direction", "directional"), ("open", "door")):
            if getattr(self, field) and trait not in traits:
                raise ValueError(f"`{field}` belongs to {trait} terrain")
        if "hazardous" in traits and not (self.damage or self._type.get("damage")):
            raise ValueError("hazardous terrain needs the type of its `damage`, such as fire")
        if "directional" in traits and not any(self.direction or ()):
            raise ValueError("directional terrain needs its `direction`, such as [1, 0]")
        if "void" in traits and self.elevation is None:
            raise ValueError("a void needs the `elevation` of its bottom, such as -4")
        if self.border and sum(map(abs, self.border)) != 1:
            raise ValueError("a `border` is one side of a square: [1, 0], [-1, 0], [0, 1] or [0, -1]")
        if self.border and (self.elevation is not None or set(traits) - set(_rules()["border_traits"])):
            raise ValueError(f"terrain on a `border` can only be {', '.join(_rules()['border_traits'])}")
        return self

    def fluents(self, piece: int) -> Fluents:
        traits = self.all_traits + ["solid"] * ("door" in self.all_traits and not self.open)
        yield ("piece_kind", piece), self.kind or next(iter(traits), "ground")
        yield from ((("piece_trait", piece, trait), None) for trait in traits)
        if self.height:
            yield ("piece_height", piece), self.height
        for square in self.covered():
            if self.border:
                beyond = square_term((square[1] + self.border[0], square[2] + self.border[1]))
                yield ("border", *sorted((square, beyond)), piece), None
            else:
                yield from self._filling(square, piece, traits)

    def _filling(self, square: Compound, piece: int, traits: list[str]) -> Fluents:
        yield ("piece_covers", piece, square), None
        # A map shows the last trait of a square, and "difficult" says least about it.
        for trait in sorted(traits, key=lambda trait: trait != "difficult") or ["ground"]:
            yield ("terrain", square, trait), None
        if "solid" in traits:
            yield ("wall", square), None
        if self.elevation is not None:
            yield ("ground", square), self.elevation
        if "hazardous" in traits:
            yield ("hazard_type", square), self.damage or self._type["damage"]
        if self.direction:
            yield ("terrain_flow", square), ("", *self.direction)
