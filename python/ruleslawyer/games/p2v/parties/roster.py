"""A party or a campaign creature, as the questions see it."""

from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.parties.campaign import review_campaign
from ruleslawyer.games.p2v.parties.muster import Muster
from ruleslawyer.games.p2v.parties.recruiting import recruit
from ruleslawyer.games.p2v.schemas.party import CampaignCreature, Party
from ruleslawyer.games.schema import validated
from ruleslawyer.model.roster import Recruited, Recruiting, Review, Roster
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library


class _Party(Muster):
    def best(self, measure: str, recruiting: Recruiting) -> Recruited:
        return recruit(self, measure, recruiting)


class _Veteran:
    def __init__(self, record: CampaignCreature, file: str, library: Library) -> None:
        self._record, self._file, self._library = record, file, library

    def review(self) -> Review:
        return review_campaign(self._record, self._file, self._library)

    def best(self, measure: str, recruiting: Recruiting) -> Recruited:
        raise RulesLawyerError("`best` builds a party, and this is one creature of a campaign", file=self._file)


def read(document: Document, file: str, library: Library) -> Roster:
    if "card" in document or "class" in document:
        return _Veteran(validated(CampaignCreature, document, file), file, library)
    return _Party(validated(Party, document, file), file, library, Path(file).parent)
