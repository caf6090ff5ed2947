"""The damage or healing of a spell, and the attack and the DC that go with it."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.assembly import assemble
from ruleslawyer.games.pf2e.damage.notation import Instance, parts_of
from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import actor_path, item_path
from ruleslawyer.games.pf2e.spells import Cast, cast
from ruleslawyer.games.pf2e.statistics import spellcasting
from ruleslawyer.games.pf2e.statistics.modifier import attribute_modifier
from ruleslawyer.games.pf2e.statistics.roll import domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.model.expression import TRUE, Expression, Given
from ruleslawyer.model.operators import ADD, MULTIPLY
from ruleslawyer.model.statistic import Statistic


def _casting(creature: Creature, spell: Cast) -> spellcasting.Casting | None:
    """The entry that a spell is in, or else the creature's main one."""
    entries = spellcasting.castings(creature)
    return next((each for each in entries if each.item.id == spell.spell.entry), entries[0] if entries else None)


def _describe(creature: Creature, spell: Cast) -> None:
    casting = _casting(creature, spell)
    if casting:
        entry = casting.entry
        spell.item.scope.give([f"trait:{entry.tradition}"], TRUE)
        spell.shared.extend([f"spellcasting:id:{casting.item.id}", f"spellcasting:category:{entry.category}"])
        spell.shared.extend([f"spellcasting:tradition:{entry.tradition}", f"spellcasting:{entry.tradition}"])
    creature.casts[spell.item] = [*spell.shared, "action:cast-a-spell", "self:action:slug:cast-a-spell"]


def spell_check(creature: Creature, stored: Item, variant: str, name: str) -> Statistic:
    """`spell-attack` or `spell-dc`, as it is for one spell."""
    spell = cast(creature, stored, variant)
    _describe(creature, spell)
    casting = _casting(creature, spell)
    assert casting
    build = spellcasting.spell_attack if name.startswith("spell-attack") else spellcasting.spell_dc
    statistic = build(creature, casting, name, spell.item)
    statistic.details |= _details(spell)
    return statistic


def _details(spell: Cast) -> dict[str, str]:
    fields = spell.spell
    defense = fields.passive_defense or "ac" if "attack" in spell.item.traits else ""
    defense = defense or "basic " * fields.is_basic + fields.save
    kinds = {kind for damage in fields.damage.values() for kind in damage.kinds}
    kind = " or ".join(sorted(kinds)) if "healing" in kinds else ""
    details = {"cast": f"rank {spell.rank}", "defense": defense, "kind": kind}
    return {name: words for name, words in details.items() if words}


def spell_damage(creature: Creature, stored: Item, variant: str, name: str) -> Statistic:
    spell = cast(creature, stored, variant)
    _describe(creature, spell)
    item, entries = spell.item, spell.spell.damage.values()
    roll = DamageRoll(creature, [], item=item)
    for kind in dict.fromkeys(kind for damage in entries for kind in damage.kinds):
        roll.add_domains(domains_for("statistics", "spell-damage", kind=kind, id=item.id))
    if "attack" in item.traits:
        roll.add_domains(domains_for("statistics", "attack-spell-damage"))
    roll.roots = {**roll.roots, "spell": lambda path: item_path(creature, item, path)}
    roll.bases = list(_bases(creature, spell)) or [
        Part("base", item.name, item.source, Given("", ""), flat=Given(0, ""))
    ]
    roll.retest_options()
    casting = _casting(creature, spell)
    adds_attribute = casting and creature.is_character and any(damage.apply_mod for damage in entries)
    own = [attribute_modifier(creature, casting.entry.attribute)] if casting and adds_attribute else []
    return assemble(roll, Statistic(name, item.name, "Spells", STACKING, [], details=dict(_details(spell))), own)


def _bases(creature: Creature, spell: Cast) -> Iterator[Part]:
    def lookup(path: str) -> Expression:
        root, _, rest = path.partition(".")
        return actor_path(creature, rest) if root == "actor" else item_path(creature, item, rest)

    item, heightening = spell.item, spell.spell.heightening
    steps = (spell.rank - max(item.common.level or 1, 1)) // heightening.interval if heightening.interval > 0 else 0
    times = Given(steps, f"at rank {spell.rank}, {item.name} is heightened {steps} time{'s' * (steps != 1)}")
    for key, damage in spell.spell.damage.items():
        own = list(parts_of(Instance(damage.formula, damage.type, damage.category), item.name, item.source, lookup))
        increase = Instance(heightening.damage.get(key, "") if steps > 0 else "", damage.type, damage.category)
        for more in parts_of(increase, f"{item.name}, heightened", item.source, lookup):
            faces = getattr(more.first_faces, "value", None)
            same = next((part for part in own if faces and getattr(part.first_faces, "value", None) == faces), None)
            if same:  # One set of dice, so that an alteration adds to it once.
                same.number.write(MULTIPLY(more.number.read(), times), ADD)
            else:
                more.flat = more.flat and MULTIPLY(more.flat, times)
                more.number.write(times, MULTIPLY)
                own.append(more)
        yield from own
