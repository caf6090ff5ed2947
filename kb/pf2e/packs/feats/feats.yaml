# The feats that the written example takes.

- name: Shield Block
  type: feat
  system:
    category: general
    level: {value: 1}
    traits:
      value: [general]

- name: Intimidating Glare
  type: feat
  system:
    category: skill
    level: {value: 1}
    traits:
      value: [general, skill]
    prerequisites:
      value:
      - {value: trained in Intimidation}

- name: Unburdened Iron
  type: feat
  system:
    category: ancestry
    level: {value: 1}
    traits:
      value: [dwarf]
    rules:
    - {key: AdjustModifier, slug: armor-speed-penalty, selector: land-speed, suppress: true}
    - key: AdjustModifier
      selector: land-speed
      mode: add
      value: 5
      predicate:
      - lte: ['penalty:value', -5]
      - {not: 'penalty:slug:armor-speed-penalty'}
      maxApplications: 1

- name: Vicious Swing
  type: feat
  system:
    category: class
    level: {value: 1}
    traits:
      value: [fighter, flourish]
    rules:
    - {key: RollOption, option: vicious-swing, label: Vicious Swing, toggleable: true, domain: damage}
    - key: DamageDice
      selector: melee-strike-damage
      diceNumber: clamp(floor((@actor.level + 6) / 8), 1, 3)
      predicate: [vicious-swing]

- name: Double Slice
  type: feat
  system:
    category: class
    level: {value: 1}
    traits:
      value: [fighter]
    rules:
    - {key: RollOption, option: double-slice-second, label: Second Strike of a Double Slice, toggleable: true}
    - key: FlatModifier
      selector: melee-strike-attack-roll
      value: -2
      predicate:
      - double-slice-second
      - {not: 'item:trait:agile'}

- name: Titan Wrestler
  type: feat
  system:
    category: skill
    level: {value: 1}
    traits:
      value: [general, skill]
    prerequisites:
      value:
      - {value: trained in Athletics}

- name: Toughness
  type: feat
  system:
    category: general
    level: {value: 1}
    traits:
      value: [general]
    rules:
    - {key: FlatModifier, selector: hp, value: '@actor.level'}
    - {key: ActiveEffectLike, mode: subtract, path: system.attributes.dying.recoveryDC, value: 1}

- name: Swipe
  type: feat
  system:
    category: class
    level: {value: 4}
    traits:
      value: [barbarian, fighter, flourish]

- name: Quick Jump
  type: feat
  system:
    category: skill
    level: {value: 1}
    traits:
      value: [general, skill]
    prerequisites:
      value:
      - {value: trained in Athletics}

- name: Dwarven Doughtiness
  type: feat
  system:
    category: ancestry
    level: {value: 1}
    traits:
      value: [dwarf]

- name: Wall Jump
  type: feat
  system:
    category: skill
    level: {value: 7}
    traits:
      value: [general, skill]
    prerequisites:
      value:
      - {value: master in Athletics}

- name: Shield Warden
  type: feat
  system:
    category: class
    level: {value: 6}
    traits:
      value: [champion, fighter]
    prerequisites:
      value:
      - {value: Shield Block}
