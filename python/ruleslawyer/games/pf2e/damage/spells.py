"""The damage or healing of a spell, and the attack and the DC that go with it."""

import re
from collections.abc import Iterator
from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.assembly import assemble
from ruleslawyer.games.pf2e.damage.notation import Instance, parts_of
from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_edits import has, options_after
from ruleslawyer.games.pf2e.paths import item_path, path_from
from ruleslawyer.games.pf2e.spells import PASSIVE_DEFENSE, Cast, cast, variants
from ruleslawyer.games.pf2e.statistics import spellcasting
from ruleslawyer.games.pf2e.statistics.links import description
from ruleslawyer.games.pf2e.statistics.martial import named
from ruleslawyer.games.pf2e.statistics.modifier import attribute_modifier
from ruleslawyer.games.pf2e.statistics.roll import domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.model.expression import TRUE, Expression, Given, truth_of
from ruleslawyer.model.operators import ADD, MULTIPLY
from ruleslawyer.model.statistic import Statistic

_SEVERAL_ACTIONS = re.compile(r"[12] (to|or) .+")


def _casting(creature: Creature, spell: Cast) -> spellcasting.Casting | None:
    """The entry that a spell is in, or else the creature's main one."""
    entries = spellcasting.castings(creature)
    return next((each for each in entries if each.item.id == spell.spell.entry), entries[0] if entries else None)


def _describe(creature: Creature, spell: Cast) -> None:
    casting = _casting(creature, spell)
    if casting:
        entry, attribute = casting.entry, spellcasting.casting_attribute(creature, casting)
        spell.item.scope.give([f"trait:{entry.tradition}"], TRUE)
        spell.shared.extend([f"spellcasting:id:{casting.item.id}", *spellcasting.entry_options(entry, attribute)])
    shared = dict.fromkeys([*spell.shared, "action:cast-a-spell", "self:action:slug:cast-a-spell"], TRUE)
    creature.casts[spell.item] = {**shared, **_traits(spell.item)}


def _traits(item: Item) -> dict[str, Expression]:
    """With its tradition, and as rules have changed them."""
    return {trait: truth_of(has(item, f"trait:{trait}")) for trait in options_after(item, "trait:")}


def spell_check(creature: Creature, stored: Item, variant: str, name: str) -> Statistic:
    """`spell-attack`, `spell-dc` or `counteract`, as it is for one spell."""
    spell = cast(creature, stored, variant)
    _describe(creature, spell)
    casting = _casting(creature, spell)
    assert casting
    build = spellcasting.FOR_A_SPELL[name.partition(":")[0]]
    statistic = build(creature, casting, name, spell.item)
    statistic.details |= _details(creature, spell)
    return statistic


def _details(creature: Creature, spell: Cast) -> dict[str, str]:
    fields = spell.spell
    defense = named(creature, spell.item, PASSIVE_DEFENSE) or "ac" if "attack" in spell.item.traits else ""
    defense = defense or "basic " * fields.is_basic + fields.save
    kinds = {kind for damage in fields.damage.values() for kind in damage.kinds}
    kind = " or ".join(sorted(kinds)) if "healing" in kinds else ""
    details = {"cast": f"rank {spell.rank}", "defense": defense, "kind": kind}
    return {name: words for name, words in details.items() if words}


def spell_damage(creature: Creature, stored: Item, variant: str, name: str) -> Statistic:
    spell = cast(creature, stored, variant)
    _describe(creature, spell)
    item, entries = spell.item, spell.spell.damage.values()
    roll, casting = DamageRoll(creature, [], item=item), _casting(creature, spell)
    roll.own.flags |= {f"self:action:trait:{trait}": truth for trait, truth in _traits(item).items()}
    base = casting.entry.base_statistic or "base-spellcasting" if casting and creature.is_character else ""
    for kind in dict.fromkeys(kind for damage in entries for kind in damage.kinds):
        roll.add_domains(domains_for("statistics", "spell-damage", kind=kind, id=item.id, statistic=base))
    if "attack" in item.traits:
        roll.add_domains(domains_for("statistics", "attack-spell-damage"))
    roll.roots = {**roll.roots, "spell": lambda path: item_path(creature, item, path)}
    roll.bases = list(_bases(creature, spell)) or [
        Part("base", item.name, item.source, Given("", ""), flat=Given(0, ""))
    ]
    roll.retest_options()
    own = []
    if casting and creature.is_character and any(damage.apply_mod for damage in entries):
        own.append(attribute_modifier(creature, spellcasting.casting_attribute(creature, casting)))
    details = _details(creature, spell)
    statistic = Statistic(name, item.name, "Spells", STACKING, [], details=dict(details))
    if details.get("kind") == "healing":
        statistic.doubled_on = ""
    elif "attack" not in item.traits:
        statistic.doubled_on = "Critically failed save" if spell.spell.is_basic else "Doubled"
    if not variant and (others := list(variants(stored))):
        statistic.details["variants"] = f"also {' '.join(f':{other}' for other in others)}"
        statistic.notes.append(f"{item.name} has variants: {', '.join(f'`{name}:{other}`' for other in others)}.")
    statistic.notes += _left_to_the_text(stored, spell)
    return assemble(roll, statistic, own)


def _left_to_the_text(stored: Item, spell: Cast) -> list[str]:
    """Foundry stores one roll for a spell that sends more missiles for more actions, or at a higher rank."""
    fields = spell.spell
    is_unheightened = not (fields.heightening.interval or fields.heightening.levels)
    is_higher = spell.rank > max(stored.common.level or 1, 1) and "Heightened" in description(stored)
    causes = ["more actions"] * bool(_SEVERAL_ACTIONS.fullmatch(fields.time) and not variants(stored))
    causes += [f"rank {spell.rank}"] * (is_unheightened and is_higher)
    words = f"This is one roll of {stored.name}. What its text adds for {' or for '.join(causes)} is left out."
    return [words] if causes else []


def _bases(creature: Creature, spell: Cast) -> Iterator[Part]:

    item, heightening = spell.item, spell.spell.heightening
    lookup = partial(path_from, creature, item)
    steps = (spell.rank - max(item.common.level or 1, 1)) // heightening.interval if heightening.interval > 0 else 0
    times = Given(steps, f"at rank {spell.rank}, {item.name} is heightened {steps} time{'s' * (steps != 1)}")
    for key, damage in spell.spell.damage.items():
        kind = "healing" if damage.type == "untyped" and "damage" not in damage.kinds else damage.type
        own = list(parts_of(Instance(damage.formula, kind, damage.category), item.name, item.source, lookup))
        increase = Instance(heightening.damage.get(key, "") if steps > 0 else "", kind, damage.category)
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
