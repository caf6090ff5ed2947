"""A GM's waivers: prerequisites and rules that a feat need not meet."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from ruleslawyer.games.schema import OwnSchema, validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import Pick
from ruleslawyer.sources.documents import read_document


class Waiver(OwnSchema):
    feat: str = Field(description="The feat's name.")
    clause: str = Field(
        "", description="Words from one prerequisite, the code of one rule, or `rarity`. Without it, all of them."
    )
    character: str = Field("", description="The one character for whom it holds.")
    reason: str = Field("", description="Shown with the verdict.")

    def _is_for(self, character: str, pick: Pick) -> bool:
        names = (sluggify(pick.name), sluggify(pick.name.partition(" (")[0]), pick.key.partition(":")[2])
        return sluggify(self.feat) in names and sluggify(self.character) in ("", sluggify(character))

    def gives_access(self, character: str, pick: Pick) -> bool:
        return bool(pick.rarity) and sluggify(self.clause) in ("", "rarity") and self._is_for(character, pick)

    def covers(self, character: str, pick: Pick) -> list[int]:
        """The places of the demands that it waives."""
        if not self._is_for(character, pick):
            return []
        words = sluggify(self.clause)
        return [place for place, each in enumerate(pick.demands) if words == each.kind or words in sluggify(each.text)]


class Waivers(OwnSchema):
    """What a GM has allowed."""

    format: Literal[1] = 1
    waivers: tuple[Waiver, ...]


def read_waivers(file: str | None, typed: Sequence[str]) -> list[Waiver]:
    """`typed` are `FEAT` or `FEAT=CLAUSE`."""
    recorded = validated(Waivers, read_document(file), file).waivers if file else ()
    pairs = (each.partition("=")[::2] for each in typed)
    return [*recorded, *(validated(Waiver, {"feat": feat, "clause": clause}, "--waive") for feat, clause in pairs)]
