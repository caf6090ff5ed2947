"""The format of a phrase table, which gives the meaning of text that the grammar cannot reach."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_serializer, model_validator

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.prerequisites.text import normal
from ruleslawyer.games.schema import OwnSchema, Whole, validated
from ruleslawyer.sources.documents import read_document

_FORMS = ("text", "option", "quantity", "story", "all", "any", "not")
Option = Annotated[str, Field(pattern=r"^[\w-]+(:[\w-]+)*$")]


class Meaning(OwnSchema):
    """What a phrase requires. Plain text is short for `text`."""

    text: str | None = Field(None, description="Other words for it, which the grammar reads.")
    option: Option | None = Field(None, description="An option that the character has, such as `focus-pool`.")
    quantity: Option | None = Field(None, description="A number, such as `skill:athletics:rank`.")
    at_least: Whole | None = Field(None, description="The least that `quantity` may be.")
    story: str | None = Field(None, description="Something that only the GM can confirm.")
    all_of: list["Meaning"] | None = Field(None, alias="all", min_length=1, description="Each of these.")
    any_of: list["Meaning"] | None = Field(None, alias="any", min_length=1, description="One of these.")
    count: int | None = Field(None, ge=1, description="How many of `any` are needed, if more than one.")
    lacks: "Meaning | None" = Field(None, alias="not", description="What the character must lack.")

    @model_validator(mode="before")
    @classmethod
    def _plain_text(cls, raw: Any) -> Any:
        return {"text": raw} if isinstance(raw, str) else raw

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        forms = (self.text, self.option, self.quantity, self.story, self.all_of, self.any_of, self.lacks)
        if sum(map(bool, forms)) != 1:
            raise ValueError(f"it should have exactly one of {', '.join(_FORMS)}")
        if (self.quantity is None) != (self.at_least is None):
            raise ValueError("`quantity` and `at-least` go together")
        if self.count is not None and self.count > len(self.any_of or ()):
            raise ValueError(f"`count` is {self.count}, so `any` should list at least that many")
        return self

    @model_serializer(mode="wrap")
    def _as_written(self, fields: Any) -> Any:
        return self.text or fields(self)


class PhraseTable(OwnSchema):
    """Prerequisite phrases and what they mean."""

    format: Literal[1] = Field(1, description="The version of this format.")
    phrases: dict[str, Meaning] = Field(description="By their text. Capitals and a closing full stop do not matter.")


def read_phrases(path: Path) -> dict[str, Any]:
    """A user's table, by the normal spelling of each phrase."""
    table = validated(PhraseTable, read_document(path), str(path))
    phrases: dict[str, Any] = {}
    for phrase, meaning in table.phrases.items():
        if not normal(phrase) or normal(phrase) in phrases:
            cause = "this phrase is listed twice" if normal(phrase) else "a phrase cannot be blank"
            raise RulesLawyerError(cause, file=str(path), place=f"phrases.{phrase}")
        phrases[normal(phrase)] = meaning.model_dump(by_alias=True, exclude_none=True)
    return phrases
