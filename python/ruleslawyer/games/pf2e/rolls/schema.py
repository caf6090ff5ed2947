"""The parts of a chat message that describe a roll."""

import json
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from ruleslawyer.games.schema import Schema, Whole, at

Amount = Annotated[float, Field(ge=-1_000, le=1_000)]
BonusType = Annotated[
    Literal["ability", "circumstance", "item", "potency", "proficiency", "status", "untyped"],
    BeforeValidator(lambda name: name.strip().lower() if isinstance(name, str) else name),
]
DieSize = Annotated[str, Field(pattern=r"^d\d{1,3}$")]


class Entry(Schema):
    """What modifiers and dice have in common."""

    slug: str = ""
    label: str = ""
    predicate: Any = ()
    enabled: bool = True
    ignored: bool = False
    source: str = ""
    critical: bool | None = None
    damage_type: str = ""


class Adjustment(Schema):
    suppress: bool = False


class Modifier(Entry):
    modifier: Amount
    type: BonusType = "untyped"
    force: bool = False
    custom: bool = False
    domains: tuple[str, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    damage_category: str = ""


class Override(Schema):
    upgrade: bool = False
    downgrade: bool = False
    die_size: DieSize | None = None
    dice_number: Whole | None = None
    damage_type: str = ""


class Dice(Entry):
    dice_number: Whole = 0
    die_size: DieSize | None = None
    category: str = ""
    override: Override | None = None


class BaseDamage(Schema):
    dice_number: Whole = 0
    die_size: DieSize | None = None
    modifier: Amount = 0
    damage_type: str = "untyped"
    category: str = ""


class Result(Schema):
    result: Whole
    active: bool = True


class Term(Schema):
    faces: Any = None
    results: Any = ()


class Die(Schema):
    results: tuple[Result, ...] = ()


class Roll(Schema):
    kind: str = at("class", "")
    formula: str = ""
    total: Annotated[float, Field(ge=-1e6, le=1e6)] | None = None
    terms: tuple[Term, ...] = ()
    total_modifier: Amount | None = at("options.totalModifier")
    base: tuple[BaseDamage, ...] = at("options.damage.damage.base", ())
    most_steps: Whole = at("options.damage.damage.maxIncreases", 1)
    name: str = at("options.damage.name", "")


class Change(Schema):
    label: str = ""
    amount: int | str


class Changes(Schema):
    adjustments: dict[str, Change] = Field(default_factory=dict)
    predicate: Any = ()


class Substitution(Schema):
    slug: str = ""
    label: str = ""
    value: Whole = 10
    selected: bool = False


def _parsed(roll: Any) -> Any:
    try:
        return json.loads(roll) if isinstance(roll, str) else roll
    except (ValueError, RecursionError):
        raise ValueError("it is text, and not valid JSON") from None


class Context(Schema):
    type: str = "check"
    title: str = ""
    actor: str = ""
    options: tuple[str, ...]
    domains: tuple[str, ...] = ()
    after_the_die: tuple[str, ...] = at("contextualOptions.postRoll", ())
    dc: Whole | None = at("dc.value")
    outcome: str = ""
    roll_mode: str = Field("", validation_alias=AliasChoices("rollMode", "messageMode"))
    secret: bool = False
    is_reroll: bool = False
    roll_twice: str | bool = False
    substitutions: tuple[Substitution, ...] = ()
    # Foundry saves the table of those that passed. A macro may leave the list that it is made from.
    dos_adjustments: Annotated[
        tuple[Changes, ...],
        BeforeValidator(lambda given: [{"adjustments": given}] if isinstance(given, dict) else given),
    ] = ()


class Flags(Schema):
    context: Context
    modifiers: tuple[Modifier, ...] | None = None
    dice: tuple[Dice, ...] = ()
    modifier_name: str = ""
    item: str = at("origin.uuid", "")
    strike: str = at("strike.name", "")

    @model_validator(mode="before")
    @classmethod
    def _dice_apart(cls, flags: Any) -> Any:
        """A list of modifiers may hold the dice too."""
        listed = flags.get("modifiers") if isinstance(flags, dict) else None
        if not isinstance(listed, list):
            return flags
        dice = [each for each in listed if isinstance(each, dict) and "diceNumber" in each]
        return flags | {"modifiers": [each for each in listed if each not in dice], "dice": flags.get("dice") or dice}


class Message(Schema):
    flags: Flags = at("flags.pf2e")
    rolls: tuple[Annotated[Roll, BeforeValidator(_parsed)], ...] = ()
