"""The scenario file. Nothing in it is ignored: an unknown field and a blank one are both mistakes."""

import re
from typing import Annotated, Any, Literal, NoReturn, Self, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StrictBool,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from ruleslawyer.errors import did_you_mean

VERSION = 1
ABSENT = "absent"
_NUMBER = re.compile(r"\s*[+-]?\d+(\.\d+)?\s*")
_Verdict = Literal[
    "applies",
    "outstacked",
    "same-slug",
    "predicate-failed",
    "suppressed",
    "item-inactive",
    "broken-rule",
    "replaced",
    "no-better",
    "not-now",
    "absent",
]


def _refuse(cause: str, field: str = "") -> NoReturn:
    raise PydanticCustomError("scenario", "{cause}", {"cause": cause, "field": field})


def _advice(word: str, known: list[str], plural: str) -> str:
    return did_you_mean(word, known) or f" The {plural} are {', '.join(known)}."


def _number(value: object) -> object:
    value = value.replace("\N{MINUS SIGN}", "-") if isinstance(value, str) else value
    if isinstance(value, bool) or not _NUMBER.fullmatch(str(value)):
        _refuse(f"it should be a number, not “{value}”")
    return value


def _verdict(value: object) -> object:
    value = value.strip().lower() if isinstance(value, str) else value
    if value not in get_args(_Verdict):
        _refuse(f"there is no verdict “{value}”.{_advice(str(value), list(get_args(_Verdict)), 'verdicts')}")
    return value


def _creature(value: object) -> object:
    if not isinstance(value, str | dict):
        _refuse("it should be a file, an actor's name, or a creature written out")
    return value


def _words(value: object) -> object:
    for word in value if isinstance(value, list) else [value]:
        if isinstance(word, dict):
            _refuse("it should be text; write NAME=N for a value, and put quotes around a name with a colon in it")
    return value if isinstance(value, list) else [value]


class _Or:
    """Adds to a JSON Schema the short forms that a validator spells out."""

    def __init__(self, *forms: dict[str, Any]) -> None:
        self._forms = forms

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [*self._forms, handler(schema)]}


Word = Annotated[str, Field(min_length=1)]
Words = Annotated[tuple[Word, ...], BeforeValidator(_words), _Or({"type": "string"})]
SomeWords = Annotated[tuple[Word, ...], Field(min_length=1), BeforeValidator(_words), _Or({"type": "string"})]
_SIGNED = _Or({"type": "string", "pattern": r"^\s*[+\u2212-]?\d+(\.\d+)?\s*$"})
Number = Annotated[float, BeforeValidator(_number), _SIGNED]
Whole = Annotated[int, BeforeValidator(_number), _SIGNED]
Verdict = Annotated[_Verdict, BeforeValidator(_verdict)]
Creature = Annotated[Word | dict[str, Any], BeforeValidator(_creature)]
Answer = Annotated[
    Word,
    BeforeValidator(lambda value: str(value).lower() if isinstance(value, bool) else value),
    WithJsonSchema({"type": ["string", "number", "boolean"]}),
]


class _Strict(BaseModel):
    model_config = ConfigDict(
        alias_generator=lambda name: name.replace("_", "-"),
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _has_only_known_fields(cls, given: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for name, value in given.items() if isinstance(given, dict) else ():
            if name not in known:
                _refuse(f"there is no such field.{cls._where(name) or _advice(name, known, 'fields')}", name)
            if value is None:
                _refuse("it is blank; give it a value, or remove it", name)
        return given

    @classmethod
    def _where(cls, name: str) -> str:
        """For a field that is spelt right, and indented wrong."""
        is_flag = name in [field.alias for field in Suppositions.model_fields.values()]
        return " It belongs under `situation`." if is_flag and "situation" in cls.model_fields else ""


class Suppositions(_Strict):
    """Each field is the command-line flag of the same name."""

    with_items: Words = Field((), alias="with")
    without_items: Words = Field((), alias="without")
    choices: dict[str, Answer] = Field({}, alias="choose")
    variants: Words = Field((), alias="variant")
    options: Words = Field((), alias="option")
    no_options: Words = Field((), alias="no-option")
    toggles: Words = Field((), alias="toggle")
    equip: Words = ()
    invest: Words = ()
    stow: Words = ()
    divest: Words = ()
    grip: dict[str, Answer] = {}
    hp_percent: Whole | None = None
    train: dict[str, Answer] = {}
    at_level: Whole | None = None
    target: Creature | None = None
    target_with: Words = ()
    target_is: Words = ()
    master: Creature | None = None
    nth_attack: Whole | None = None
    distance: Whole | None = None
    rank: Whole | None = None
    by_the_book: StrictBool = False


class _Expectation(_Strict):
    model_config = ConfigDict(json_schema_extra={"minProperties": 1})

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.model_fields_set:
            _refuse("it expects nothing")
        return self


class ExpectedModifier(_Expectation):
    verdict: Verdict | None = Field(None, description="Without it: `applies`, unless there is `beaten-by`.")
    value: Number | None = Field(None, description="Of dice, their average.")
    dice: Word | None = Field(None, description="Such as `2d6`.")
    type: Word | None = Field(None, description="The type of bonus, or of damage.")
    beaten_by: Word | None = Field(None, description="The modifier that counts in its place.")

    @model_validator(mode="after")
    def _absence_stands_alone(self) -> Self:
        if self.verdict == ABSENT and len(self.model_fields_set) > 1:
            _refuse("of a modifier that is absent, nothing else can be expected")
        return self


def _modifier(value: object) -> object:
    if isinstance(value, dict):
        return value
    is_word = isinstance(value, str) and not re.search(r"\d", value)
    return {"verdict" if is_word else "dice" if isinstance(value, str) and "d" in value else "value": value}


ModifierOrShort = Annotated[
    ExpectedModifier,
    BeforeValidator(_modifier),
    _Or(
        {"enum": list(get_args(_Verdict))},
        {"type": "number"},
        {"type": "string", "pattern": r"^[+\u2212-]?\d+(d\d+|\.\d+)?$"},
    ),
]


class ExpectedStatistic(_Expectation):
    exists: StrictBool | None = Field(None, description="Whether the creature has the statistic at all.")
    total: Number | None = Field(None, description="Of damage, the average.")
    change: Number | None = Field(None, description="Of the total, against the creature in no situation.")
    formula: Word | None = None
    average: Number | None = None
    critical_formula: Word | None = None
    critical_average: Number | None = None
    entries: Words | None = Field(None, description="All the entries of a list, or notes of a roll, in any order.")
    has: SomeWords | None = Field(None, description="Some of them.")
    modifiers: dict[str, ModifierOrShort] = Field({}, min_length=1, description="By slug, label or item.")

    @model_validator(mode="after")
    def _absence_stands_alone(self) -> Self:
        if self.exists is False and len(self.model_fields_set) > 1:
            _refuse("of a statistic that does not exist, nothing else can be expected")
        return self


def _statistic(value: object) -> object:
    if value is None:
        _refuse("it is blank; give it a value, or remove it")
    if isinstance(value, dict | list):
        return value if isinstance(value, dict) else {"entries": value}
    if not isinstance(value, str) or _NUMBER.fullmatch(value.replace("\N{MINUS SIGN}", "-")):
        return {"total": value}
    if value.strip().lower() == ABSENT:
        return {"exists": False}
    if not re.match(r"\s*\d", value):
        _refuse(f"it should be a number, a damage formula, a [list] or `absent`, not “{value}”")
    return {"formula": value}


StatisticOrShort = Annotated[
    ExpectedStatistic,
    BeforeValidator(_statistic),
    _Or(
        {"type": "number"},
        {"const": ABSENT},
        {"type": "string", "pattern": r"^\s*[+\u2212-]?\d"},
        {"type": "array", "items": {"type": "string"}},
    ),
]


class Case(_Strict):
    model_config = ConfigDict(json_schema_extra={"anyOf": [{"required": ["expect"]}, {"required": ["all-evaluated"]}]})

    name: Word
    creature: Creature | None = Field(None, description="In place of the file's.")
    situation: Suppositions = Field(default_factory=Suppositions, description="Added to the file's.")
    expect: dict[str, StatisticOrShort] = Field({}, min_length=1, description="By the names that `sheet` prints.")
    all_evaluated: StrictBool | None = Field(None, description="Expect that no rule of the creature is left out.")

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.expect and not self.all_evaluated:
            _refuse("this case expects nothing; give it `expect`, or `all-evaluated: true`")
        return self


class Shared(_Strict):
    """What the cases of a file have in common."""

    json_schema: str = Field("", alias="$schema", description="For editors.")
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)] = 1
    creature: Creature | None = Field(None, description="A file, an actor's name, or a creature written out.")
    packs: Words = Field((), description="Content to load, after what the command is given.")
    situation: Suppositions = Field(default_factory=Suppositions)
    all_evaluated: StrictBool = Field(False, description="Expect it in every case that does not say otherwise.")
    cases: list[Any] = Field(min_length=1)


class Scenario(Shared):
    """A creature, situations, and what is expected in each. Paths start from the folder of this file."""

    cases: list[Case] = Field(min_length=1)
