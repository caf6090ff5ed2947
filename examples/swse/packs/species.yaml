- name: Marrowkin
  size: small
  speed: 4
  structuralTraits:
    - id: hooked-hands
      name: Hooked Hands
      description: Marrowkin climb on bony hooks, which also cut.
      rules:
        - {id: hooks-climb, type: movement, mode: climb, speed: 4, combatMovement: true}
        - id: hooks
          type: naturalWeapon
          name: Hooks
          weaponCategory: melee
          attackAbility: auto
          damage: {formula: 1d6, damageType: slashing}
          critical: {range: 19, multiplier: 2}
          scaling: {bySize: true, sizeTable: {small: 1d4, medium: 1d6}}
    - id: cave-ears
      name: Cave Ears
      description: They find their way by echoes.
      rules:
        - {id: echoes, type: sense, senseType: blindsense, range: 6, suppressedBy: [vacuum]}
        - {id: listener, type: skillModifier, skillId: perception, value: 5, bonusType: species, context: {type: sound}}
  bonusFeats:
    - id: born-climber
      name: Born Climber
      description: One who is trained in Climb has a focus in it.
      rules:
        - {id: climber, type: featGrant, featId: skill-focus-climb, allowMultiple: false,
           when: {type: skillTrained, skillId: climb}}

- name: Basalt Strider
  size: large
  speed: 6
  structuralTraits:
    - id: stone-hide
      name: Stone Hide
      description: Their hide turns most blows, though sound goes straight through it.
      rules:
        - {id: hide, type: naturalArmor, defense: reflex, value: 1}
        - {id: stone, type: damageReduction, value: 2, appliesTo: {damageTypes: [all], exceptions: [sonic]}}
        - {id: bulk, type: abilityScoreModifier, ability: strength, value: 2}
  conditionalTraits:
    - id: eruption
      name: Eruption
      description: A wounded strider strikes harder.
      rules:
        - {id: eruption, type: rage, trigger: {type: hpThreshold, value: 50}, duration: untilEndOfEncounter,
           bonuses: {meleeAttackBonus: 1, meleeDamageBonus: 3}}
