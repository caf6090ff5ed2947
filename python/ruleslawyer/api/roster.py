"""The questions about a party, or about the record of a creature's campaign."""

from typing import TYPE_CHECKING, Unpack

if TYPE_CHECKING:
    from ruleslawyer.model import roster
    from ruleslawyer.questions.rosters import BestParty, RecruitingSettings, RosterValidation


class Roster:
    """A party or a campaign creature, read and checked for its form. Questions never change it."""

    def __init__(self, contents: "roster.Roster", file: str) -> None:
        self._contents = contents
        self.file = file

    def validate(self) -> "RosterValidation":
        """Whether it is legal, with each problem and its rule."""
        from ruleslawyer.questions.rosters import validate

        return validate(self._contents, self.file)

    def best(self, measure: str, **settings: "Unpack[RecruitingSettings]") -> "BestParty":
        """The legal party that keeps these creatures and has the most of a measure."""
        from ruleslawyer.questions.rosters import best

        return best(self._contents, self.file, measure, **settings)
