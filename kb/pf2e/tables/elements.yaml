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
  AdjustModifier: {module: modifiers, phase: beforeDerived, priority: 0, by_mode: true}
  BaseSpeed: {module: limits, phase: beforeDerived, priority: 100, selector_suffix: -speed}
  ChoiceSet: {module: choices, phase: load, priority: 0, fixed: true}
  DexterityModifierCap: {module: limits, phase: beforeDerived, priority: 100}
  FlatModifier: {module: modifiers, phase: beforeDerived, priority: 100}
  GrantItem: {module: grants, phase: applyAEs, priority: 99}
  MartialProficiency: {module: proficiencies, phase: applyAEs, priority: 9, actors: [character]}
  RollOption: {module: options, phase: applyAEs, priority: 50, movable: true}

# Keys that Foundry knows and that are not evaluated here.
not_evaluated: [AdjustDegreeOfSuccess, AdjustStrike, Aura, BattleForm, CraftingAbility, CraftingEntry, CreatureSize,
  CriticalSpecialization, DamageAlteration, DamageDice, EphemeralEffect, FastHealing, FixedProficiency, Immunity,
  ItemAlteration, LoseHitPoints, MultipleAttackPenalty, Note, Resistance, RollTwice, Sense, SpecialResource,
  SpecialStatistic, Strike, Striking, SubstituteRoll, TempHP, TokenEffectIcon, TokenImage, TokenLight, TokenMark,
  TokenName, Weakness, WeaponPotency]
