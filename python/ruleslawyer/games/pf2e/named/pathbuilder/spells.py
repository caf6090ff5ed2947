"""An export's spellcasting."""

from collections.abc import Iterable

from ruleslawyer.games.pf2e.named.pathbuilder.reader import Reader, is_blank
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.tables import ATTRIBUTES
from ruleslawyer.games.slugs import title


def add_spells(reader: Reader) -> None:
    for caster in reader.build.spell_casters:
        names = [name for each in (*caster.spells, *caster.prepared) for name in each.names]
        category, rank = "innate" if caster.innate else caster.category, caster.proficiency // 2
        spells = _spells(reader, names)
        reader.add_casting(caster.name, caster.tradition, category, caster.ability, spells, rank, caster.per_day)
    for tradition, by_attribute in reader.build.focus.items():
        for attribute, focus in by_attribute.items():
            spells = _spells(reader, [*focus.focus_cantrips, *focus.focus_spells])
            if attribute.lower() in ATTRIBUTES:
                name, rank = f"{title(tradition)} Focus Spells", focus.proficiency // 2
                reader.add_casting(name, tradition.lower(), "focus", attribute.lower(), spells, rank)
            else:  # The export has assigned them to no tradition.
                for spell in spells:
                    reader.add(spell)


def _spells(reader: Reader, names: Iterable[str]) -> list[ItemRecord]:
    found = (reader.resolve(name, "spell") for name in dict.fromkeys(names) if not is_blank(name))
    return [spell for spell in found if spell]
