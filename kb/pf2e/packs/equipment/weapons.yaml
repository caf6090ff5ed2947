# The usual weapons, with the figures that totals need.

- name: Bastard Sword
  type: weapon
  system:
    baseItem: bastard-sword
    category: martial
    group: sword
    damage: {dice: 1, die: d8, damageType: slashing}
    usage: {value: held-in-one-hand}
    traits:
      value: [two-hand-d12]

- name: Battle Axe
  type: weapon
  system:
    baseItem: battle-axe
    category: martial
    group: axe
    damage: {dice: 1, die: d8, damageType: slashing}
    usage: {value: held-in-one-hand}
    traits:
      value: [sweep]

- name: Clan Dagger
  type: weapon
  system:
    baseItem: clan-dagger
    category: simple
    group: knife
    damage: {dice: 1, die: d4, damageType: piercing}
    usage: {value: held-in-one-hand}
    traits:
      value: [agile, dwarf, parry, versatile-b]

- name: Club
  type: weapon
  system:
    baseItem: club
    category: simple
    group: club
    damage: {dice: 1, die: d6, damageType: bludgeoning}
    usage: {value: held-in-one-hand}
    traits:
      value: [thrown-10]

- name: Composite Longbow
  type: weapon
  system:
    baseItem: composite-longbow
    category: martial
    group: bow
    damage: {dice: 1, die: d8, damageType: piercing}
    range: 100
    usage: {value: held-in-one-plus-hands}
    reload: {value: '0'}
    traits:
      value: [deadly-d10, propulsive, volley-30]

- name: Composite Shortbow
  type: weapon
  system:
    baseItem: composite-shortbow
    category: martial
    group: bow
    damage: {dice: 1, die: d6, damageType: piercing}
    range: 60
    usage: {value: held-in-one-plus-hands}
    reload: {value: '0'}
    traits:
      value: [deadly-d10, propulsive]

- name: Crossbow
  type: weapon
  system:
    baseItem: crossbow
    category: simple
    group: crossbow
    damage: {dice: 1, die: d8, damageType: piercing}
    range: 120
    usage: {value: held-in-two-hands}
    reload: {value: '1'}

- name: Dagger
  type: weapon
  system:
    baseItem: dagger
    category: simple
    group: knife
    damage: {dice: 1, die: d4, damageType: piercing}
    usage: {value: held-in-one-hand}
    traits:
      value: [agile, finesse, thrown-10, versatile-s]

- name: Glaive
  type: weapon
  system:
    baseItem: glaive
    category: martial
    group: polearm
    damage: {dice: 1, die: d8, damageType: slashing}
    usage: {value: held-in-two-hands}
    traits:
      value: [deadly-d8, forceful, reach]

- name: Greataxe
  type: weapon
  system:
    baseItem: greataxe
    category: martial
    group: axe
    damage: {dice: 1, die: d12, damageType: slashing}
    usage: {value: held-in-two-hands}
    traits:
      value: [sweep]

- name: Greatsword
  type: weapon
  system:
    baseItem: greatsword
    category: martial
    group: sword
    damage: {dice: 1, die: d12, damageType: slashing}
    usage: {value: held-in-two-hands}
    traits:
      value: [versatile-p]

- name: Halberd
  type: weapon
  system:
    baseItem: halberd
    category: martial
    group: polearm
    damage: {dice: 1, die: d10, damageType: piercing}
    usage: {value: held-in-two-hands}
    traits:
      value: [reach, versatile-s]

- name: Hand Crossbow
  type: weapon
  system:
    baseItem: hand-crossbow
    category: simple
    group: crossbow
    damage: {dice: 1, die: d6, damageType: piercing}
    range: 60
    usage: {value: held-in-one-hand}
    reload: {value: '1'}

- name: Javelin
  type: weapon
  system:
    baseItem: javelin
    category: simple
    group: dart
    damage: {dice: 1, die: d6, damageType: piercing}
    range: 30
    usage: {value: held-in-one-hand}
    traits:
      value: [thrown]

- name: Longbow
  type: weapon
  system:
    baseItem: longbow
    category: martial
    group: bow
    damage: {dice: 1, die: d8, damageType: piercing}
    range: 100
    usage: {value: held-in-one-plus-hands}
    reload: {value: '0'}
    traits:
      value: [deadly-d10, volley-30]

- name: Longspear
  type: weapon
  system:
    baseItem: longspear
    category: simple
    group: spear
    damage: {dice: 1, die: d8, damageType: piercing}
    usage: {value: held-in-two-hands}
    traits:
      value: [reach]

- name: Longsword
  type: weapon
  system:
    baseItem: longsword
    category: martial
    group: sword
    damage: {dice: 1, die: d8, damageType: slashing}
    usage: {value: held-in-one-hand}
    traits:
      value: [versatile-p]

- name: Mace
  type: weapon
  system:
    baseItem: mace
    category: simple
    group: club
    damage: {dice: 1, die: d6, damageType: bludgeoning}
    usage: {value: held-in-one-hand}
    traits:
      value: [shove]

- name: Maul
  type: weapon
  system:
    baseItem: maul
    category: martial
    group: hammer
    damage: {dice: 1, die: d12, damageType: bludgeoning}
    usage: {value: held-in-two-hands}
    traits:
      value: [shove]

- name: Morningstar
  type: weapon
  system:
    baseItem: morningstar
    category: simple
    group: club
    damage: {dice: 1, die: d6, damageType: bludgeoning}
    usage: {value: held-in-one-hand}
    traits:
      value: [versatile-p]

- name: Rapier
  type: weapon
  system:
    baseItem: rapier
    category: martial
    group: sword
    damage: {dice: 1, die: d6, damageType: piercing}
    usage: {value: held-in-one-hand}
    traits:
      value: [deadly-d8, disarm, finesse]

- name: Scimitar
  type: weapon
  system:
    baseItem: scimitar
    category: martial
    group: sword
    damage: {dice: 1, die: d6, damageType: slashing}
    usage: {value: held-in-one-hand}
    traits:
      value: [forceful, sweep]

- name: Shortbow
  type: weapon
  system:
    baseItem: shortbow
    category: martial
    group: bow
    damage: {dice: 1, die: d6, damageType: piercing}
    range: 60
    usage: {value: held-in-one-plus-hands}
    reload: {value: '0'}
    traits:
      value: [deadly-d10]

- name: Shortsword
  type: weapon
  system:
    baseItem: shortsword
    category: martial
    group: sword
    damage: {dice: 1, die: d6, damageType: piercing}
    usage: {value: held-in-one-hand}
    traits:
      value: [agile, finesse, versatile-s]

- name: Sling
  type: weapon
  system:
    baseItem: sling
    category: simple
    group: sling
    damage: {dice: 1, die: d6, damageType: bludgeoning}
    range: 50
    usage: {value: held-in-one-hand}
    reload: {value: '1'}
    traits:
      value: [propulsive]

- name: Spear
  type: weapon
  system:
    baseItem: spear
    category: simple
    group: spear
    damage: {dice: 1, die: d6, damageType: piercing}
    usage: {value: held-in-one-hand}
    traits:
      value: [monk, thrown-20]

- name: Staff
  type: weapon
  system:
    baseItem: staff
    category: simple
    group: club
    damage: {dice: 1, die: d4, damageType: bludgeoning}
    usage: {value: held-in-one-hand}
    traits:
      value: [monk, two-hand-d8]

- name: Trident
  type: weapon
  system:
    baseItem: trident
    category: martial
    group: spear
    damage: {dice: 1, die: d8, damageType: piercing}
    usage: {value: held-in-one-hand}
    traits:
      value: [thrown-20]

- name: Warhammer
  type: weapon
  system:
    baseItem: warhammer
    category: martial
    group: hammer
    damage: {dice: 1, die: d8, damageType: bludgeoning}
    usage: {value: held-in-one-hand}
    traits:
      value: [shove]
