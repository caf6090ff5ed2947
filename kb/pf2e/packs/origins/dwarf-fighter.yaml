# One ancestry, heritage, background and class, so that a character can be written without the compendium.

- name: Dwarf
  type: ancestry
  system:
    hp: 10
    size: med
    speed: 20
    vision: darkvision
    traits:
      value: [dwarf, humanoid]
    boosts:
      '0':
        value: [con]
      '1':
        value: [wis]
      '2':
        value: [str, dex, con, int, wis, cha]
    flaws:
      '0':
        value: [cha]
    items:
      clan-dagger: {level: 0, uuid: Compendium.pf2e.ancestryfeatures.Item.Clan Dagger}

- name: Rock Dwarf
  type: heritage
  system:
    ancestry: {name: Dwarf, slug: dwarf}
    rules:
    - key: FlatModifier
      slug: rock-dwarf-footing
      selector: [fortitude, reflex]
      type: circumstance
      value: 2
      predicate:
      - or: ['action:reposition', 'action:shove', 'action:trip']
      label: Rock Dwarf against Reposition, Shove and Trip
    - key: FlatModifier
      slug: rock-dwarf
      selector: saving-throw
      type: circumstance
      value: 2
      predicate: ['inflicts:prone']

- name: Warrior
  type: background
  system:
    boosts:
      '0':
        value: [str, con]
      '1':
        value: [str, dex, con, int, wis, cha]
    trainedSkills:
      value: [intimidation]
      lore: [Warfare Lore]
    items:
      intimidating-glare: {level: 1, uuid: Compendium.pf2e.feats-srd.Item.Intimidating Glare}

- name: Fighter
  type: class
  system:
    hp: 10
    keyAbility:
      value: [dex, str]
    perception: 2
    spellcasting: 0
    savingThrows: {fortitude: 2, reflex: 2, will: 1}
    attacks: {unarmed: 2, simple: 2, martial: 2, advanced: 1}
    defenses: {unarmored: 1, light: 1, medium: 1, heavy: 1}
    trainedSkills:
      additional: 3
      value: []
    ancestryFeatLevels:
      value: [1, 5, 9, 13, 17]
    classFeatLevels:
      value: [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20]
    generalFeatLevels:
      value: [3, 7, 11, 15, 19]
    skillFeatLevels:
      value: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20]
    skillIncreaseLevels:
      value: [3, 5, 7, 9, 11, 13, 15, 17, 19]
    items:
      reactive-strike: {level: 1, uuid: Compendium.pf2e.classfeatures.Item.Reactive Strike}
      shield-block: {level: 1, uuid: Compendium.pf2e.classfeatures.Item.Shield Block}
      bravery: {level: 3, uuid: Compendium.pf2e.classfeatures.Item.Bravery}
      fighter-weapon-mastery: {level: 5, uuid: Compendium.pf2e.classfeatures.Item.Fighter Weapon Mastery}
      battlefield-surveyor: {level: 7, uuid: Compendium.pf2e.classfeatures.Item.Battlefield Surveyor}
      weapon-specialization: {level: 7, uuid: Compendium.pf2e.classfeatures.Item.Weapon Specialization}
      battle-hardened: {level: 9, uuid: Compendium.pf2e.classfeatures.Item.Battle Hardened}
      combat-flexibility: {level: 9, uuid: Compendium.pf2e.classfeatures.Item.Combat Flexibility}
      armor-expertise: {level: 11, uuid: Compendium.pf2e.classfeatures.Item.Armor Expertise}
      fighter-expertise: {level: 11, uuid: Compendium.pf2e.classfeatures.Item.Fighter Expertise}
      weapon-legend: {level: 13, uuid: Compendium.pf2e.classfeatures.Item.Weapon Legend}
      greater-weapon-specialization: {level: 15, uuid: Compendium.pf2e.classfeatures.Item.Greater Weapon Specialization}
      improved-flexibility: {level: 15, uuid: Compendium.pf2e.classfeatures.Item.Improved Flexibility}
      tempered-reflexes: {level: 15, uuid: Compendium.pf2e.classfeatures.Item.Tempered Reflexes}
      armor-mastery: {level: 17, uuid: Compendium.pf2e.classfeatures.Item.Armor Mastery}
      versatile-legend: {level: 19, uuid: Compendium.pf2e.classfeatures.Item.Versatile Legend}
    rules:
    - key: ChoiceSet
      flag: fighterSkill
      prompt: Which skill?
      choices:
      - {label: Acrobatics, value: acrobatics}
      - {label: Athletics, value: athletics}
    - {key: ActiveEffectLike, mode: upgrade, path: 'system.skills.{item|flags.pf2e.rulesSelections.fighterSkill}.rank',
      value: 1}
