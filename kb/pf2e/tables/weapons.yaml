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
  bulk: {value: 0.1}
  damage: {dice: 1, die: d4, damageType: bludgeoning}

# An item with this tag or slug lends its runes to unarmed attacks, and is no attack itself.
handwraps: handwraps-of-mighty-blows

# Proficiency and damage rules for the second also cover the first.
equivalent_bases: {composite-longbow: longbow, composite-shortbow: shortbow}

# A creature's attack with one of these slugs is of that base type.
natural_bases: [claw, fist, jaws]

# The attribute that an attack may use in place of the usual one, if it has the trait.
attribute_traits:
  melee: {usual: str, traits: {finesse: dex}}
  ranged: {usual: dex, traits: {brutal: str}}

# The feet that the reach trait adds, where it gives no number.
reach_adds: 5

damage_letters: {b: bludgeoning, p: piercing, s: slashing}

# What a Strike rule with `fist` makes.
fist:
  id: xxxxxxFISTxxxxxx
  slug: fist
  label: Fist
  group: brawling
  baseType: fist
  traits: [agile, finesse, nonlethal]

# Ranged weapons of these base types are thrown, without the trait.
thrown_bases: [alchemical-bomb]

# A weapon with one of these has a usage in two hands.
two_handed_traits: [two-hand, fatal-aim]

# The kind of an attack in a stat block that has the unarmed trait.
listed_unarmed: {category: unarmed, group: brawling}

# A stat block gives an attack's material as a trait.
material_traits:
  [abysium, adamantine, cold-iron, dawnsilver, djezet, duskwood, inubrix, keep-stone, noqual, orichalcum, peachwood,
   siccatite, silver, sisterstone-dusk, sisterstone-scarlet, sovereign-steel, warpglass]

# A stat block's numbers count most runes. These are the ones that its attacks take from their weapon.
unlisted_runes: [ghost-touch, grievous, keen, returning, vorpal]

# A property rune with one of these before its name replaces the plain one, and those earlier in the list.
rune_grades: [greater, major, "true"]
