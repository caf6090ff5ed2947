# The tables of Path 2 Victory, version 1.6.
levels:
  -1: {points: 9, upgrade: 2}
  0: {points: 12, upgrade: 2}
  1: {points: 14, upgrade: 3}
  2: {points: 18, upgrade: 3}
  3: {points: 21, upgrade: 4}
  4: {points: 26, upgrade: 5}
  5: {points: 32, upgrade: 6}
  6: {points: 40, upgrade: 7}
  7: {points: 48, upgrade: 8}
  8: {points: 60, upgrade: 10}
  9: {points: 72, upgrade: 12}
  10: {points: 90, upgrade: 15}
  11: {points: 108, upgrade: 18}
  12: {points: 135, upgrade: 23}
  13: {points: 160, upgrade: 27}
  14: {points: 192, upgrade: 32}

# `space` is the side of the square that a creature fills.
sizes:
  tiny: {rank: 0, space: 1}
  small: {rank: 1, space: 1}
  medium: {rank: 2, space: 1}
  large: {rank: 3, space: 2}
  huge: {rank: 4, space: 3}
  gargantuan: {rank: 5, space: 4}

# Each has its place in the three-by-three table.
alignments:
  lawful-good: {symbol: ☼, row: 0, column: 0}
  neutral-good: {symbol: ✿, row: 0, column: 1}
  chaotic-good: {symbol: ✯, row: 0, column: 2}
  lawful-neutral: {symbol: 👁, row: 1, column: 0}
  true-neutral: {symbol: ⚖, row: 1, column: 1}
  chaotic-neutral: {symbol: 🌀, row: 1, column: 2}
  lawful-evil: {symbol: ✊, row: 2, column: 0}
  neutral-evil: {symbol: 👿, row: 2, column: 1}
  chaotic-evil: {symbol: ⛈, row: 2, column: 2}

modes: {aquatic: ≋, burrowing: 🕳, flight: ☁, wall-climb: 🌳, teleportation: ✪}
checkboxes: {☐: never, 🄳: daily, 🄴: encounter}

# The saving throw that each skill adds.
skills:
  acrobatics: reflex
  arcana: will
  athletics: fortitude
  crafting: will
  deception: will
  diplomacy: will
  intimidation: will
  lore: will
  medicine: will
  nature: will
  occultism: will
  performance: will
  religion: will
  society: will
  stealth: reflex
  survival: will
  thievery: reflex
# Cards list it, though the rules' table does not.
unlisted_skills: {perception: will}

damage_types: [bludgeoning, piercing, slashing, acid, electricity, cold, fire, sonic, mental, poison, vitality, void]
# Spells deal it, though the rules' list does not have it.
unlisted_damage_types: [force]
damage_groups:
  physical: [bludgeoning, piercing, slashing]
# What a defense may name besides types, groups, conditions and statuses.
other_defenses: [all, area, healing, all-conditions]

conditions: [confused, controlled, encumbered, grabbed, immobilized, off-guard, rattled, sickened, slowed, stunned]
statuses: [flanked, helpless, invisible, prone, quickened, swallowed]
# The rules mention these and never say what they do.
undefined: [dazed, demoralize, disarm]

# The rules define these, so a card need only name them.
common_features:
  - aquatic-only
  - ferocity
  - reactive-strike
  - retributive-strike
  - scent
  - shield-block
  - swallow-whole
  - trample
  - truesight
  - void-healing

# Other names under which cards print the same thing.
aliases:
  attack-of-opportunity: reactive-strike
  see-invisibility: truesight
  true-seeing: truesight
  fort: fortitude
  area-damage: area
