# The usual armor and shields, with the figures that totals need.

- name: Explorer's Clothing
  type: armor
  system:
    baseItem: explorers-clothing
    category: unarmored
    group: cloth
    acBonus: 0
    dexCap: 5
    checkPenalty: 0
    speedPenalty: 0
    traits:
      value: [comfort]

- name: Padded Armor
  type: armor
  system:
    baseItem: padded-armor
    category: light
    group: cloth
    acBonus: 1
    dexCap: 3
    strength: 0
    checkPenalty: 0
    speedPenalty: 0
    traits:
      value: [comfort]

- name: Leather Armor
  type: armor
  system: {baseItem: leather-armor, category: light, group: leather, acBonus: 1, dexCap: 4, strength: 0, checkPenalty: -1,
    speedPenalty: 0}

- name: Studded Leather Armor
  type: armor
  system: {baseItem: studded-leather-armor, category: light, group: leather, acBonus: 2, dexCap: 3, strength: 1, checkPenalty: -1,
    speedPenalty: 0}

- name: Chain Shirt
  type: armor
  system:
    baseItem: chain-shirt
    category: light
    group: chain
    acBonus: 2
    dexCap: 3
    strength: 1
    checkPenalty: -1
    speedPenalty: 0
    traits:
      value: [flexible, noisy]

- name: Hide Armor
  type: armor
  system: {baseItem: hide-armor, category: medium, group: leather, acBonus: 3, dexCap: 2, strength: 2, checkPenalty: -2,
    speedPenalty: -5}

- name: Scale Mail
  type: armor
  system: {baseItem: scale-mail, category: medium, group: composite, acBonus: 3, dexCap: 2, strength: 2, checkPenalty: -2,
    speedPenalty: -5}

- name: Chain Mail
  type: armor
  system:
    baseItem: chain-mail
    category: medium
    group: chain
    acBonus: 4
    dexCap: 1
    strength: 3
    checkPenalty: -2
    speedPenalty: -5
    traits:
      value: [flexible, noisy]

- name: Breastplate
  type: armor
  system: {baseItem: breastplate, category: medium, group: plate, acBonus: 4, dexCap: 1, strength: 3, checkPenalty: -2,
    speedPenalty: -5}

- name: Splint Mail
  type: armor
  system: {baseItem: splint-mail, category: heavy, group: composite, acBonus: 5, dexCap: 1, strength: 3, checkPenalty: -3,
    speedPenalty: -10}

- name: Half Plate
  type: armor
  system: {baseItem: half-plate, category: heavy, group: plate, acBonus: 5, dexCap: 1, strength: 3, checkPenalty: -3,
    speedPenalty: -10}

- name: Full Plate
  type: armor
  system:
    baseItem: full-plate
    category: heavy
    group: plate
    acBonus: 6
    dexCap: 0
    strength: 4
    checkPenalty: -3
    speedPenalty: -10
    traits:
      value: [bulwark]

- name: Buckler
  type: shield
  system:
    baseItem: buckler
    acBonus: 1
    hardness: 3
    hp: {max: 6, value: 6}
    speedPenalty: 0

- name: Wooden Shield
  type: shield
  system:
    baseItem: wooden-shield
    acBonus: 2
    hardness: 3
    hp: {max: 12, value: 12}
    speedPenalty: 0

- name: Steel Shield
  type: shield
  system:
    baseItem: steel-shield
    acBonus: 2
    hardness: 5
    hp: {max: 20, value: 20}
    speedPenalty: 0
