"""A file of many stat blocks, whose sheet has a line for each."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.creatures import Monster, read_monster
from ruleslawyer.games.dnd5e.sheets.values import STACKING
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS
from ruleslawyer.model.preparation import Fault, Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.sources.library import Library


class Bestiary:
    def __init__(self, documents: Sequence[object], file: str, library: Library) -> None:
        self._documents, self._file, self._library = documents, file, library

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        count = f"{len(self._documents)} monsters"
        advice = f"To ask about one monster, give its name in place of the file, with --packs {self._file}"
        if situation != Situation():
            raise RulesLawyerError(f"this holds {count}. {advice}", file=self._file)
        preparation = Preparation(Path(self._file).name, count, notes=[(advice, ALWAYS)])
        monsters = []
        for place, document in enumerate(self._documents, 1):
            name = document.get("name") if isinstance(document, dict) else None
            try:
                if not isinstance(document, dict):
                    raise RulesLawyerError("it should be an object with named fields")
                monsters.append(read_monster(document, "", self._library))
            except RulesLawyerError as error:
                preparation.faults.append(Fault(Source(Carrier(str(name or f"Entry {place}")), "monster"), str(error)))
        monsters.sort(key=lambda monster: (monster.written.cr or 0, monster.written.name))
        for place, monster in enumerate(monsters, 1):
            slug = sluggify(monster.written.name)
            name = f"{slug}-{place}" if slug in preparation.statistics else slug
            preparation.statistics[name] = partial(_entry, name, monster)
        return preparation


def _entry(name: str, monster: Monster) -> Statistic:
    written = monster.written
    text = f"AC {written.ac}, HP {written.hp}"
    if monster.features:
        whole = sum(bool(each.feature.subfeatures) and not each.feature.written.omits for each in monster.features)
        text += f", {whole} of {len(monster.features)} features evaluated in full"
    line = Line("monster", written.name, Source(Carrier(written.name, is_stored=True)), text=text)
    group = f"Challenge {Fraction(written.cr or 0).limit_denominator(8)}"
    return Statistic(name, written.name, group, STACKING, [line], "list")
