# Weapons that no item supplies, and what makes weapons alike.

basic_unarmed:
  _id: xxPF2ExUNARMEDxx
  name: Unarmed Attack
  type: weapon
  system:
    slug: basic-unarmed
    category: unarmed
    group: brawling
    damage: {dice: 1, die: d4, damageType: bludgeoning}
    traits: {value: [agile, finesse, nonlethal, unarmed]}
# What people call it, unless another attack has the name.
basic_unarmed_aliases: [unarmed, fist]

shield_bash:
  category: martial
  group: shield
  baseItem: shield-bash
  damage: {dice: 1, die: d4, damageType: bludgeoning}

# An item with this tag or slug lends its runes to unarmed attacks, and is no attack itself.
handwraps: handwraps-of-mighty-blows

# Proficiency and damage rules for the second also cover the first.
equivalent_bases: {composite-longbow: longbow, composite-shortbow: shortbow}

# A creature's attack of one of these names is of that base type.
natural_bases: [claw, fist, jaws]

# The attribute that an attack may use in place of the usual one, if it has the trait.
attribute_traits:
  melee: {usual: str, traits: {finesse: dex}}
  ranged: {usual: dex, traits: {brutal: str}}

damage_letters: {b: bludgeoning, p: piercing, s: slashing}

# Base types of shield that are strapped on, and leave the hand free.
bucklers: [buckler, casters-targe, dart-shield, gauntlet-buckler, heavy-rondache, klar]
