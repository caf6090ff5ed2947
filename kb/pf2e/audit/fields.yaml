# What the lint knows about the fields of rules, beyond the schemas that evaluation reads.

# Fields that Foundry reads and no total depends on. `any` stands for every key.
other_fields:
  any: [key, priority, ignored, requiresEquipped, requiresInvestment, removeUponCreate, spinoff]
  ActiveEffectLike: [value]
  Aura: [appearance]
  BattleForm: [canSpeak]
  ChoiceSet: [choices, prompt, flag, adjustName, allowedDrops, selection]
  CraftingAbility: [prepared]
  CraftingEntry: [preparedFormulas]
  DamageDice: [hideIfDisabled, battleForm]
  EphemeralEffect: [adjustName]
  FixedProficiency: [ability]
  FlatModifier: [hideIfDisabled, removeAfterRoll, battleForm]
  GrantItem: [flag, allowDuplicate, onDeleteActions, preselectChoices, nestUnderGranter, track]
  Immunity: [type, definition, exceptions]
  ItemAlteration: [phase, fromEquipment, battleForm]
  LoseHitPoints: [reevaluateOnUpdate]
  MartialProficiency: [visible]
  Note: [visibility, battleForm]
  Resistance: [type, definition, exceptions, doubleVs]
  RollOption: [placement, removeAfterRoll]
  RollTwice: [removeAfterRoll]
  Strike: [img]
  SubstituteRoll: [removeAfterRoll]
  Weakness: [type, definition, exceptions, applyOnce]

# Fields that Foundry itself once wrote or asked for, and that do no harm.
leftovers:
  AdjustDegreeOfSuccess: [type]
  Aura: [colors]
  CraftingEntry: [name]
  FlatModifier: [phase, roll-option]
  GrantItem: [grantedId, nestFeat]
  Strike: [maxRange]

# Fields of other elements that are easily put in place of the right one, with how much that matters. An option with no
# domain is seen by every roll, so its rule still works.
mistaken:
  RollOption: {selector: [domain, note], selectors: [domain, note]}
  Sense: {value: [range, warning]}

# Fields that must come to a number.
numbers:
  AdjustModifier: [value]
  Aura: [radius, level]
  BaseSpeed: [value]
  CraftingAbility: [maxItemLevel, maxSlots]
  DamageDice: [diceNumber, override.diceNumber]
  DexterityModifierCap: [value]
  FastHealing: [value]
  FlatModifier: [value]
  LoseHitPoints: [value]
  MartialProficiency: [value]
  MultipleAttackPenalty: [value]
  Resistance: [value]
  Sense: [range]
  SpecialResource: [max, level]
  Strike: [damage.base.dice]
  SubstituteRoll: [value]
  TempHP: [value]
  Weakness: [value]

# Fields that may hold a formula, or a text.
numbers_or_texts:
  ActiveEffectLike: [value]
  AdjustStrike: [value]
  DamageAlteration: [value]
  ItemAlteration: [value]
  RollOption: [value]

# Fields that name something from one of the game's lists.
names:
  AdjustModifier: {damageType: type of damage}
  AdjustStrike: {property: property of a Strike}
  BaseSpeed: {selector: kind of Speed}
  DamageDice: {damageType: type of damage, override.damageType: type of damage, dieSize: die, override.dieSize: die}
  FlatModifier: {damageType: type of damage}
  Immunity: {type: type of defense, exceptions: type of defense}
  ItemAlteration: {property: property of an item}
  Resistance: {type: type of defense, exceptions: type of defense, doubleVs: type of defense}
  Sense: {selector: sense}
  Strike: {damage.base.damageType: type of damage}
  Weakness: {type: type of defense, exceptions: type of defense}
# A module can add to these lists, so only a near miss is surely wrong.
open_lists: [type of damage, type of defense]

# A rule that has the first field needs the second, unless it has the third.
needs:
  ActiveEffectLike: [[key, value]]
  AdjustModifier: [[mode, value, suppress]]
  FlatModifier: [[key, value, ability]]
  GrantItem: [[reevaluateOnUpdate, predicate, inMemoryOnly], [track, flag]]
  Resistance: [[key, type], [key, value, mode]]
  Weakness: [[key, type], [key, value, mode]]
  Immunity: [[key, type]]
  ChoiceSet: [[key, choices, allowedDrops]]
  RollOption: [[suboptions, toggleable]]
  SpecialResource: [[level, itemUUID]]
  SpecialStatistic: [[key, slug]]

# Fields that cannot go together.
excludes:
  CraftingAbility: [[maxSlots, resource]]
  RollOption: [[count, toggleable]]

# What play or Foundry writes into an actor's copy of a rule, and what no longer matters once the actor has it.
state:
  any: [ignored, label, prompt, title, hideIfDisabled, placement]
  ChoiceSet: [selection, flag, adjustName, choices, allowedDrops]
  CraftingAbility: [prepared]
  CraftingEntry: [preparedFormulas]
  GrantItem: [flag, allowDuplicate]
  RollOption: [selection]
  SpecialResource: [value]
  Strike: [traitToggles, img]
  TokenMark: [uuid]

# Values that mean the same as leaving the field out.
defaults: {domain: all, type: untyped, predicate: []}

# Rules that change only how a token looks.
cosmetic: [TokenEffectIcon, TokenImage, TokenLight, TokenName]
