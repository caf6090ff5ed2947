# How to say a roll option aloud. A `*` stands for one part of the option.

subjects: {target: the target, origin: the attacker or source, armor: the armor, parent: this item, item: the item}

# After a subject: [when present, when absent].
about:
  "trait:*": ["has the {0} trait", "lacks the {0} trait"]
  "tag:*": ["is tagged {0}", "is not tagged {0}"]
  "condition:*": ["is {0}", "is not {0}"]
  "condition:*:*": ["is {0} {1}", "is not {0} {1}"]
  "effect:*": ["is under the effect {0}", "is not under the effect {0}"]
  "mark:*": ["is marked as {0}", "is not marked as {0}"]
  "mode:*": ["is {0}", "is not {0}"]
  "size:*": ["is of size {0}", "is not of size {0}"]
  "level:*": ["is level {0}", "is not level {0}"]
  "type:*": ["is of type {0}", "is not of type {0}"]
  "slug:*": ["is {0}", "is not {0}"]
  "id:*": ["is the one that the rule names", "is not the one that the rule names"]
  "category:*": ["is in the {0} category", "is not in the {0} category"]
  "group:*": ["is in the {0} group", "is not in the {0} group"]
  "base:*": ["is a kind of {0}", "is no kind of {0}"]
  "heritage:*": ["has the {0} heritage", "lacks the {0} heritage"]
  "ancestry:*": ["has the {0} ancestry", "lacks the {0} ancestry"]
  "damage:type:*": ["deals {0} damage", "does not deal {0} damage"]
  "hands-held:*": ["is held in {0} hands", "is not held in {0} hands"]
  "proficiency:rank:*": ["is used at proficiency rank {0}", "is not used at proficiency rank {0}"]
  "shield:*": ["has a shield {0}", "has no shield {0}"]
  "action:trait:*": ["takes an action with the {0} trait", "takes no action with the {0} trait"]
  "action:slug:*": ["takes the {0} action", "does not take the {0} action"]
  "material:*": ["is made of {0}", "is not made of {0}"]
  "rune:property:*": ["has the {0} rune", "lacks the {0} rune"]
  "rune:*": ["has a {0} rune", "has no {0} rune"]
  "rarity:*": ["is {0}", "is not {0}"]
  "rank:*": ["is of rank {0}", "is not of rank {0}"]
  "damage:category:*": ["deals {0} damage", "deals no {0} damage"]
  "defense:*": ["goes against {0}", "does not go against {0}"]
  "badge:value:*": ["has its counter at {0}", "does not have its counter at {0}"]
  "effect:*:*": ["has the effect {0} at {1}", "does not have the effect {0} at {1}"]
  "range-increment:*": ["is at range increment {0}", "is not at range increment {0}"]
  "cast:actions:*": ["is cast with {0} actions", "is not cast with {0} actions"]
  "caster:tradition:*": ["casts {0} spells", "casts no {0} spells"]
  "duration:0": [has no duration, has a duration]
  "frequency:limited": [has limited uses, can be used at will]
  "origin:item:tag:*": ["came from something tagged {0}", "came from nothing tagged {0}"]
  "origin:*:*": ["came from a creature with the {0} {1}", "came from no creature with the {0} {1}"]
  "origin:*": ["came from a creature that has {0}", "did not come from a creature that has {0}"]
  "participant:own-turn": [is taking its turn, is not taking its turn]
  "participant:initiative:stat:*": ["rolled {0} for initiative", "did not roll {0} for initiative"]
  deity-favored: [is the deity's favored weapon, is not the deity's favored weapon]
  thrown-melee: [is a melee weapon that is thrown, is not a melee weapon that is thrown]
  caster: [casts spells, casts no spells]
  area: [has an area, has no area]
  spell-slot: [is cast from a spell slot, is not cast from a spell slot]
  negative-healing: [has void healing, lacks void healing]
  "*:from-ancestry": ["has {0} by ancestry", "does not have {0} by ancestry"]
  armored: [wears armor, wears no armor]
  flanking: [is flanking, is not flanking]
  melee: [is a melee attack, is not a melee attack]
  ranged: [is a ranged attack, is not a ranged attack]
  thrown: [is thrown, is not thrown]
  magical: [is magical, is not magical]
  equipped: [is equipped, is not equipped]
  oversized: [is oversized, is not oversized]
  ally: [is an ally, is not an ally]
  enemy: [is an enemy, is not an enemy]
  strength-requirement-met: [has its Strength requirement met, needs more Strength]
  ignore-check-penalty: [has its check penalty waived, has no waiver of its check penalty]
  ignore-speed-penalty: [has its Speed penalty waived, has no waiver of its Speed penalty]

# Whole options; {self} is the creature's name.
whole:
  "feat:*": ["{self} has the feat {0}", "{self} lacks the feat {0}"]
  "feature:*": ["{self} has the feature {0}", "{self} lacks the feature {0}"]
  "class:*": ["{self} is of the {0} class", "{self} is not of the {0} class"]
  "heritage:*": ["{self} has the {0} heritage", "{self} lacks the {0} heritage"]
  "crafting:entry:*": ["{self} has the crafting ability {0}", "{self} lacks the crafting ability {0}"]
  "action:*": ["the action is {0}", "the action is not {0}"]
  "inflicts:*": ["the effect would inflict {0}", "the effect would not inflict {0}"]
  "terrain:*": ["the terrain is {0}", "the terrain is not {0}"]
  "substitute:*": ["{0} replaces the die roll", "{0} is not used in place of the die roll"]
  "proficiency:*": ["{self} is {0} in this", "{self} is not {0} in this"]
  "check:type:*": ["the check is of type {0}", "the check is not of type {0}"]
  "check:statistic:*": ["the check uses {0}", "the check does not use {0}"]
  "skill:*:rank:*": ["{self} has rank {1} in {0}", "{self} does not have rank {1} in {0}"]
  "bonus:type:*": ["it is a {0} bonus", "it is not a {0} bonus"]
  "penalty:type:*": ["it is a {0} penalty", "it is not a {0} penalty"]
  "penalty:slug:*": ["it is the penalty called {0}", "it is not the penalty called {0}"]
  "bonus:slug:*": ["it is the bonus called {0}", "it is not the bonus called {0}"]
  "dice:slug:*": ["these are the dice of {0}", "these are not the dice of {0}"]
  "damage:type:*": ["the damage is {0}", "the damage is not {0}"]
  "check:outcome:*": ["the result is a {0}", "the result is not a {0}"]
  "check:substitution:*": ["{0} replaced the die roll", "{0} did not replace the die roll"]
  "action:*:*": ["the action is {0} ({1})", "the action is not {0} ({1})"]
  "spellcasting:tradition:*": ["the spell is {0}", "the spell is not {0}"]
  "spellcasting:*": ["the spellcasting is {0}", "the spellcasting is not {0}"]
  "hands-free:*": ["the number of free hands is {0}", "the number of free hands is not {0}"]
  "critical-specialization:usual":
    [the weapon group's critical specialization applies, the weapon group's critical specialization does not apply]
  critical-specialization: [critical specialization applies, critical specialization does not apply]
  "encounter:round:*": ["it is round {0}", "it is not round {0}"]
  finisher: [the Strike is a finisher, the Strike is not a finisher]
  "*:*": ["the {0} is {1}", "the {0} is not {1}"]
  "*": ["the situation involves {0}", "the situation does not involve {0}"]

# What a numeric option measures. {subject} is set when the option starts with one.
quantities:
  level: "{subject}'s level"
  size: "{subject}'s size"
  distance: the distance to {subject}
  range-increment: "{subject}'s range increment"
  "condition:*": "{subject}'s {0} value"
  "badge:value": "{subject}'s counter"
  "proficiency:rank": the proficiency rank with {subject}
  rank: the rank of {subject}
  "cast:actions": the number of actions spent casting {subject}
  "participant:initiative:rank": "{subject}'s place in the initiative order"
  "participant:initiative:roll": "{subject}'s initiative roll"
  "damage:die:faces": the size of the damage die of {subject}
  "perception:rank": the rank in Perception
  "save:*:rank": the rank in {0}
  "attack:*:rank": the rank with {0} attacks
  "defense:*:rank": the rank with {0} armor
  strength: "{subject}'s Strength requirement"
  "skill:*:rank": the rank in {0}
  "attribute:*:mod": the {0} modifier
  hp-percent: the percentage of Hit Points left
  hands-free: the number of free hands

# Parts of a language key that say nothing about its subject.
empty_key_parts: [Label, Title, Name, Text, Note]
