# The features of the fighter, as far as they change totals. Armor specialization is left out.

- name: Reactive Strike
  type: feat
  system:
    category: classfeature
    level: {value: 1}

- name: Shield Block
  type: feat
  system:
    category: classfeature
    level: {value: 1}
    rules:
    - {key: GrantItem, uuid: Compendium.pf2e.feats-srd.Item.Shield Block}

- name: Bravery
  type: feat
  system:
    category: classfeature
    level: {value: 3}
    subfeatures:
      proficiencies:
        will: {rank: 2}
    rules:
    - key: AdjustDegreeOfSuccess
      selector: will
      adjustment: {success: one-degree-better}
      predicate: ['item:trait:fear']

- name: Fighter Weapon Mastery
  type: feat
  system:
    category: classfeature
    level: {value: 5}
    rules:
    - {key: ChoiceSet, flag: fighterWeaponMastery, prompt: 'Which weapon group?', choices: weaponGroups}
    - key: MartialProficiency
      slug: weapon-mastery-simple-martial
      label: Weapon Mastery
      value: 3
      definition:
      - item:group:{item|flags.pf2e.rulesSelections.fighterWeaponMastery}
      - {not: 'item:category:advanced'}
    - key: MartialProficiency
      slug: weapon-mastery-advanced
      label: Weapon Mastery (advanced)
      value: 2
      definition: ['item:group:{item|flags.pf2e.rulesSelections.fighterWeaponMastery}', 'item:category:advanced']
    - key: CriticalSpecialization
      predicate:
      - gte: ['item:proficiency:rank', 3]

- name: Battlefield Surveyor
  type: feat
  system:
    category: classfeature
    level: {value: 7}
    subfeatures:
      proficiencies:
        perception: {rank: 3}
    rules:
    - key: FlatModifier
      selector: initiative
      type: circumstance
      value: 2
      predicate: [perception]

- name: Weapon Specialization
  type: feat
  system:
    category: classfeature
    level: {value: 7}
    rules:
    - {key: FlatModifier, slug: weapon-specialization-expert, selector: strike-damage, value: 2,
      predicate: ['item:proficiency:rank:2'], hideIfDisabled: true}
    - {key: FlatModifier, slug: weapon-specialization-master, selector: strike-damage, value: 3,
      predicate: ['item:proficiency:rank:3'], hideIfDisabled: true}
    - {key: FlatModifier, slug: weapon-specialization-legendary, selector: strike-damage, value: 4,
      predicate: ['item:proficiency:rank:4'], hideIfDisabled: true}

- name: Battle Hardened
  type: feat
  system:
    category: classfeature
    level: {value: 9}
    subfeatures:
      proficiencies:
        fortitude: {rank: 3}
    rules:
    - key: AdjustDegreeOfSuccess
      selector: fortitude
      adjustment: {success: one-degree-better}

- name: Combat Flexibility
  type: feat
  system:
    category: classfeature
    level: {value: 9}

- name: Armor Expertise
  type: feat
  system:
    category: classfeature
    level: {value: 11}
    subfeatures:
      proficiencies:
        unarmored: {rank: 2}
        light: {rank: 2}
        medium: {rank: 2}
        heavy: {rank: 2}

- name: Fighter Expertise
  type: feat
  system:
    category: classfeature
    level: {value: 11}
    subfeatures:
      proficiencies:
        fighter: {rank: 2}

- name: Weapon Legend
  type: feat
  system:
    category: classfeature
    level: {value: 13}
    subfeatures:
      proficiencies:
        unarmed: {rank: 3}
        simple: {rank: 3}
        martial: {rank: 3}
        advanced: {rank: 2}
    rules:
    - {key: ChoiceSet, flag: weaponLegend, prompt: 'Which weapon group?', choices: weaponGroups}
    - key: MartialProficiency
      slug: weapon-legend-simple-martial
      label: Weapon Legend
      value: 4
      definition:
      - item:group:{item|flags.pf2e.rulesSelections.weaponLegend}
      - {not: 'item:category:advanced'}
    - key: MartialProficiency
      slug: weapon-legend-advanced
      label: Weapon Legend (advanced)
      value: 3
      definition: ['item:group:{item|flags.pf2e.rulesSelections.weaponLegend}', 'item:category:advanced']

- name: Greater Weapon Specialization
  type: feat
  system:
    category: classfeature
    level: {value: 15}
    rules:
    - {key: AdjustModifier, slug: weapon-specialization-expert, selector: strike-damage, mode: multiply, value: 2}
    - {key: AdjustModifier, slug: weapon-specialization-master, selector: strike-damage, mode: multiply, value: 2}
    - {key: AdjustModifier, slug: weapon-specialization-legendary, selector: strike-damage, mode: multiply, value: 2}

- name: Improved Flexibility
  type: feat
  system:
    category: classfeature
    level: {value: 15}

- name: Tempered Reflexes
  type: feat
  system:
    category: classfeature
    level: {value: 15}
    subfeatures:
      proficiencies:
        reflex: {rank: 3}
    rules:
    - key: AdjustDegreeOfSuccess
      selector: reflex
      adjustment: {success: one-degree-better}

- name: Armor Mastery
  type: feat
  system:
    category: classfeature
    level: {value: 17}
    subfeatures:
      proficiencies:
        unarmored: {rank: 3}
        light: {rank: 3}
        medium: {rank: 3}
        heavy: {rank: 3}

- name: Versatile Legend
  type: feat
  system:
    category: classfeature
    level: {value: 19}
    subfeatures:
      proficiencies:
        unarmed: {rank: 4}
        simple: {rank: 4}
        martial: {rank: 4}
        advanced: {rank: 3}
        fighter: {rank: 3}
