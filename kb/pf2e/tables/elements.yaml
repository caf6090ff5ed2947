# When each rule element runs.

phases:
  base: base data
  items: items
  load: loading rules
  applyAEs: applyAEs
  ranks: attributes and ranks
  beforeDerived: beforeDerived
  statistics: statistics
  afterDerived: afterDerived
  beforeRoll: beforeRoll

mode_priorities: {multiply: 10, add: 20, subtract: 20, remove: 20, downgrade: 30, upgrade: 40, override: 50}

# `by_mode` adds the mode's priority. A `movable` element obeys its own `phase` field.
# `module` is the family that translates it. With `actors`, other types of actor ignore it.
elements:
  ActiveEffectLike: {module: data, phase: applyAEs, priority: 0, by_mode: true, movable: true}
  ActorTraits: {module: traits, phase: applyAEs, priority: 51}
  AdjustDegreeOfSuccess: {module: outcomes, phase: beforeDerived, priority: 100}
  AdjustModifier: {module: modifiers, phase: beforeDerived, priority: 0, by_mode: true}
  AdjustStrike: {module: strike_adjustments, phase: beforeDerived, priority: 110, fixed: true, actors: [character, familiar, npc]}
  Aura: {module: auras, phase: afterDerived, priority: 100}
  BaseSpeed: {module: limits, phase: beforeDerived, priority: 100, selector_suffix: -speed}
  BattleForm: {module: battle_forms, phase: beforeDerived, priority: 100, actors: [character]}
  ChoiceSet: {module: choices, phase: load, priority: 0, fixed: true}
  CraftingAbility: {module: resources, phase: applyAEs, priority: 19, actors: [character]}
  CraftingEntry: {module: resources, phase: applyAEs, priority: 19, actors: [character]}
  CreatureSize: {module: body, phase: beforeDerived, priority: 100}
  CriticalSpecialization: {module: damage, phase: beforeDerived, priority: 100}
  DamageAlteration: {module: damage, phase: beforeDerived, priority: 100}
  DamageDice: {module: damage, phase: beforeDerived, priority: 100}
  DexterityModifierCap: {module: limits, phase: beforeDerived, priority: 100}
  EphemeralEffect: {module: opposition, phase: afterDerived, priority: 100}
  FastHealing: {module: vitality, phase: afterDerived, priority: 100}
  FixedProficiency: {module: special_statistics, phase: beforeDerived, priority: 100, actors: [character]}
  FlatModifier: {module: modifiers, phase: beforeDerived, priority: 100}
  GrantItem: {module: grants, phase: applyAEs, priority: 99}
  Immunity: {module: defenses, phase: afterDerived, priority: 100}
  ItemAlteration: {module: alterations, phase: applyAEs, priority: 100, by_mode: true, movable: true}
  LoseHitPoints: {module: vitality, phase: beforeDerived, priority: 100}
  MartialProficiency: {module: proficiencies, phase: applyAEs, priority: 9, actors: [character]}
  MultipleAttackPenalty: {module: damage, phase: beforeDerived, priority: 100}
  Note: {module: outcomes, phase: beforeDerived, priority: 100}
  Resistance: {module: defenses, phase: afterDerived, priority: 100}
  RollOption: {module: options, phase: applyAEs, priority: 50, movable: true}
  RollTwice: {module: outcomes, phase: beforeDerived, priority: 100}
  Sense: {module: body, phase: beforeDerived, priority: 100}
  SpecialResource: {module: resources, phase: applyAEs, priority: 18}
  SpecialStatistic: {module: special_statistics, phase: afterDerived, priority: 100, actors: [character, npc]}
  Strike: {module: strikes, phase: beforeDerived, priority: 100, actors: [character, npc]}
  Striking: {module: strikes, phase: beforeDerived, priority: 100, actors: [character, npc]}
  SubstituteRoll: {module: outcomes, phase: beforeDerived, priority: 100}
  TempHP: {module: vitality, phase: afterDerived, priority: 100}
  TokenEffectIcon: {module: tokens, phase: afterDerived, priority: 100}
  TokenImage: {module: tokens, phase: afterDerived, priority: 100}
  TokenLight: {module: tokens, phase: afterDerived, priority: 100}
  TokenMark: {module: opposition, phase: beforeDerived, priority: 100}
  TokenName: {module: tokens, phase: afterDerived, priority: 100}
  Weakness: {module: defenses, phase: afterDerived, priority: 100}
  WeaponPotency: {module: strikes, phase: beforeDerived, priority: 100, actors: [character, npc]}
