# Weapon runes and materials. Their damage is in rules/weapons.yaml.

# The traits that a property rune gives to a Strike, or to the weapon.
action_traits: {holy: holy, unholy: unholy}
weapon_traits: {hooked: trip, merciful: nonlethal}

# A weapon that is no specific magic item has the highest of these levels and its own.
potency: [0, 2, 10, 16, 20]
striking: [0, 4, 12, 19, 20]
materials:
  adamantine: {standard: 11, high: 17}
  cold-iron: {low: 2, standard: 10, high: 16}
  dawnsilver: {standard: 11, high: 17}
  duskwood: {standard: 11, high: 17}
  orichalcum: {high: 18}
  silver: {low: 2, standard: 10, high: 16}
property:
  2: [fanged]
  3: [authorized, crushing, kin-warding, returning, underwater]
  4: [bane, ghost-touch, merciful]
  5: [cunning, disrupting, earthbinding, fearsome, hooked, pacifying, vitalizing]
  6: [demolishing, energizing, flickering, hauling, shifting]
  7: [called, conducting, deathdrinking, flurrying, rooting, wounding]
  8: [astral, corrosive, decaying, flaming, frost, giant-killing, greater-fanged, shock, thundering]
  9: [ashen, coating, extending, greater-crushing, grievous, nightmare, swarming]
  10: [anchoring, impactful, serrating]
  11: [greater-hauling, greater-rooting, holy, hopeful, unholy]
  12: [brilliant, greater-fearsome]
  13: [animated, dancing, greater-extending, keen, shockwave, spell-storing]
  14: [greater-disrupting, greater-vitalizing]
  15: [ancestral-echoing, greater-astral, greater-corrosive, greater-decaying, greater-flaming, greater-frost,
    greater-giant-killing, greater-shock, greater-thundering, major-fanged, major-rooting]
  16: [bloodthirsty, greater-ashen, speed]
  17: [greater-impactful, vorpal]
  18: [greater-anchoring, greater-brilliant]
  19: [true-rooting]
  20: [impossible]
