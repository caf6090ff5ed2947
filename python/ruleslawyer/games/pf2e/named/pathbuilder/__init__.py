"""Reads a Pathbuilder export. Its ranks and choices are taken over, and its totals are worked out afresh."""

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.catalogue import how_to_export
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.named.pathbuilder import feats, gear, numbers, origins, spells
from ruleslawyer.games.pf2e.named.pathbuilder.reader import Reader
from ruleslawyer.games.pf2e.named.record import NamedRecord
from ruleslawyer.games.pf2e.schemas.pathbuilder import Build, Export
from ruleslawyer.games.schema import validated
from ruleslawyer.sources.entries import Document


def read_export(document: Document, file: str, compendium: Compendium) -> NamedRecord:
    if document.get("success") is False or ("success" in document and not document.get("build")):
        raise RulesLawyerError(
            f"this is Pathbuilder’s reply to an id that it does not know. {how_to_export()}", file=file
        )
    build = validated(Export, document, file).build if "build" in document else validated(Build, document, file)
    reader = Reader(build, file, compendium)
    origins.add_origins(reader)
    feats.add_feats(reader)
    feats.mention_specials(reader)
    numbers.add_ranks(reader)
    numbers.add_bonuses(reader)
    gear.add_gear(reader)
    spells.add_spells(reader)
    if build.pets or build.familiars:
        reader.remarks.notes.append("The export’s companions and familiars are left out.")
    return reader.finish(build.name, build.level)
