# What to do about each problem that `validate` finds, by its code. A note needs nothing done, so it has no entry.

characters:
  prerequisite: Meet the prerequisite by that level, take the feat later, or choose another
  level: Move it to a slot of its own level or later, or choose another
  first-level: Move it to level 1, or choose another
  repeat: Replace the extra one with another
  slot: Move it to a slot that takes it, or choose one that fits this slot
  no-such-slot: Move it to a level that has such a slot, or turn on the variant rule that gives one
  crowded-slot: Move one of them to a free slot, or drop it
  empty-slot: Choose something for the slot
  unplaced-feat: Put it in a slot, or ask the player what gave it
  dedication-rule: Take two more feats of the earlier archetype first, or take this one later
  own-class: Choose the dedication of another class
  class-level: Take the levels of the class in order
  talent-tree: Choose from a tree that is open at that level, or take a level in a class that has this one
  rank-cap: Lower the rank, or make the increase at a later level
  too-many-increases: Lower a rank until the increases are enough
  no-such-increase: Move the increase to a level that has one left
  unspent-skills: Train or raise more skills
  extra-training: Drop a trained skill, or add the item that gives it
  unspent-choice: Make the choice in the file
  extra-choice: Remove what is too many
  repeated-choice: Change one of the two
  heritage: Choose a heritage of the ancestry, or a versatile one
  key-attribute: Choose a key attribute that the class allows
  rarity: Ask the GM for access, or choose something common
  unknown: Load the packs that have it, with `--packs`
  unknown-feat: Load the packs that have it, with `--packs`
  unknown-item: Load the packs that have it, with `--packs`

rosters:
  over-budget: Drop a creature, an upgrade or a hero point, or agree on more points
  empty-party: Add a creature
  over-half: Drop its upgrades, field a cheaper creature, or agree on more points
  misprinted-cost: Check the points and the level on its card
  unknown-upgrade: Remove the upgrade, or spell it as the card does
  unpriced-upgrade: Remove the upgrade
  too-many-hero-points: Remove the extra hero points
  wrong-alignment: Replace the creature, or change the party’s alignment
  not-commanded: Remove its `minion-of`, or name a commander whose card lists it
  too-many-minions: Remove the extra minions
  missing-minion: Add the minion
  no-commander: Name its commander with `minion-of`
  minion-commands: Name a commander who is no minion
  wrong-stat: Correct the number on the card, or record the feat or injury that changes it
  level-out-of-range: Give it a level within that range
  level-unearned: Lower its level, or record the scenarios that are missing
  level-due: Raise its level
  unspent-feat: Choose a feat for that level
  no-feat-slot: Move the feat to a level that gives one
  feat-slot-taken: Move one of the two, or drop it
  unlike-class: Check its class and the number on its card
  feat-too-early: Take the feat at its own level or later, or choose another
  feat-repeated: Replace the second with another feat
  untrained: Train the skill first, or choose another feat
  lacks-feature: Choose another feat, or add the feature if the card should have it
  feat-in-doubt: Agree at the table whether it has one
  no-skill-chosen: Name the skill with `skill`
  already-trained: Choose a skill in which it is untrained
  skill-not-on-card: Add the skill to the card
  played-out-of-action: Remove that scenario from its record
  injury-not-rolled: Roll, and record the result as `injury`
  needless-injury: Remove the roll, or record the wound that called for it
  injury-missing: Add it to `injuries`
  injury-unfounded: Remove it from `injuries`, or record the scenario that caused it
  not-a-caster: Remove the spell
  other-tradition: Learn from a caster of its own tradition
  spell-not-known: Learn it from a caster who has it
  spell-too-high: Choose a spell of a lower rank
