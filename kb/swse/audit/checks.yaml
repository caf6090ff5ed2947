# What the audit of Saga's content knows beyond the other tables.

# Granted by species data to mean a choice that is left to the player.
placeholders: [bonus-feat]

# Fields that evaluation accepts on any rule, with the only types of rule for which a schema declares them.
declared_for:
  description: [specialAbility, breathing, reroll, sense, rage, statisticModifier, extraDice, setOption]

contexts: [machinery, energy-weapons, sound, trade, negotiation, underwater, swimming, four-armed]

# Where a document names others: its type, the field, the types of what it names, and what to call those.
references:
  - [class, talent_trees, [talenttree], talent tree]
  - [talenttree, talentIds, [talent], talent]
  - [feat, bonus_feat_for, [class, species], class or species]

# What a formula can read, besides abilities and statistics.
variables: [level, heroic-level, condition-penalty, subtotal, armor.reflex, armor.fortitude, armor.perception,
  armor.penalty, armor.max-dex]

# Options of which a character has one at most.
levels: {prefix: level, law: a character has one level, bounds: [1, 100]}
alternatives:
  - {prefix: armor, law: a character wears one kind of armor, words: [light, medium, heavy]}
# The law of the loaded species, and the words after `species:` that go with any of them.
species: {law: a character has one species, besides: [droid]}
implications:
  - {option: "armor:light", implied: "armor:worn", law: light armor is worn armor}
  - {option: "armor:medium", implied: "armor:worn", law: medium armor is worn armor}
  - {option: "armor:heavy", implied: "armor:worn", law: heavy armor is worn armor}

# How a text names a statistic, besides skills and abilities.
statistics_in_text:
  reflex: reflex
  fortitude: fortitude
  will-defense: will
  will-and: will
  damage-threshold: damage-threshold
  attack-rolls: attack
  attack-and-damage-rolls: attack
  damage-rolls: damage
  grapple: grapple
# Words for one use of a skill, to which a bonus on the whole skill does not keep.
uses_of_skills: {intimidate: persuasion}
# The words with which a text starts to say when a bonus applies.
conditions_in_text: [when, whenever, while, if, unless, against, involving, during, underground, underwater, in,
  made to, related to]
