# How a Pathfinder creature becomes a card. On the left are Pathfinder's names, on the right the card's.

# The most useful first.
modes: {fly: flight, burrow: burrowing, climb: wall-climb, swim: aquatic}

# In squares.
areas: {6: 4, 12: 8, 16: 8}
shapes: {burst: burst, cone: cone, emanation: emanation, line: line, cylinder: burst, aura: emanation}

# Types that the card knows by the same name are not listed.
damage_types: {positive: vitality, negative: void}
defenses:
  all-damage: all
  area-damage: area
  positive: vitality
  negative: void
  paralyzed: stunned
  restrained: immobilized

# Conditions that the card knows by the same name are not listed. Where the appendix offers several, this is one of them.
conditions:
  blinded: [rattled, encumbered]
  broken: [rattled]
  dazzled: [rattled]
  deafened: []
  fatigued: [off-guard]
  flat-footed: [off-guard]
  frightened: [rattled]
  fleeing: [rattled]
  paralyzed: [stunned]
  restrained: [immobilized]
  clumsy: [off-guard]
  drained: [sickened]
  enfeebled: [rattled]
  stupefied: [rattled]
  speed-penalty: [encumbered]
# These go by their value.
valued_conditions:
  stunned: {1: [slowed]}
# The first says all that the second would.
absorbs: {speed-penalty: [clumsy]}

# Abilities and senses that the rules have as common features.
common_features:
  attack-of-opportunity: Reactive Strike
  reactive-strike: Reactive Strike
  retributive-strike: Retributive Strike
  ferocity: Ferocity
  negative-healing: Void Healing
  void-healing: Void Healing
  scent: Scent
  truesight: Truesight
  see-invisibility: Truesight
# Those that need a size and damage from the stat block.
common_actions:
  swallow-whole: {name: Swallow Whole, cost: 1}
  trample: {name: Trample, cost: 2, save: reflex, on-save: half}
# What a strike lets its creature do next, for an action.
follow_ups: {grab: grabbed, improved-grab: grabbed, knockdown: prone, improved-knockdown: prone}

# By trait: the axis of the table of alignments, and the place on it.
alignments:
  good: [row, 0]
  holy: [row, 0]
  evil: [row, 2]
  unholy: [row, 2]
  lawful: [column, 0]
  chaotic: [column, 2]

# The words for each ruling of encodings/p2v/conversion/.
rulings:
  overridden: "{value}, as the question says"
  points: "{value} points, the cost of that level"
  level_off: "{value} comes off whatever includes proficiency"
  no_level_off: nothing comes off, since the level is not above 0 or is not in these numbers
  without_level: "{value} without the level"
  highest_attack: "{value}, the highest attack bonus without the level"
  no_attack: "{value}, since it has no attack"
  highest_dc: "{value}, the highest DC without the level"
  no_dc: "{value}, which is Fight + 9, since it lists no DC"
  hp_rounded: "{value}, to the nearest 5"
  hp_kept: "{value}, since 10 or fewer are not rounded"
  fastest: "{value} squares, a fifth of the fastest speed"
  no_speed: "{value}, since it has no speed"
  most_useful_mode: "{value}, the most useful mode with at least half the fastest speed"
  aquatic_only: it swims, and walks 10 feet or less
  trained: trained, since the bonus is nearer to its save than to that save − 5
  untrained: untrained, since the bonus is nearer to its save − 5 than to that save
  alignment: "{value}, by its traits; neutral where it has none"
  damage_rounded_up: "{value}, the average rounded up"
  damage_to_five: "{value}, the average rounded up and then to the nearest 5"
  resistance_dice: "{value}d6, at 2d6 for every 5 points"
  weakness_kept: "{value}, unchanged"
  caster_rank: "{value}, the highest rank that it can cast"
  slots: "{value}: those of the highest rank, plus half those of the next two, less 2, rounded down"
  one_slot: "{value}, the least for a caster with a spell; the formula gives fewer"
  squares: "{value}, at 5 feet a square"
  long_range: "{value} squares, twice the increment"
  area_reduced: "{value} squares, since large areas are reduced"
  cost_kept: "{value} AP, one for each action"
  cost_reduced: "{value} AP, since a turn has no third"
  recharge: "{value} uses an encounter, in place of a recharge"
  fear_once: "{value} use an encounter, so that nobody tracks who is immune"
  uses_kept: "{value}, as its frequency says"
  condition_kept: "{value}, unchanged"
  condition_replaced: "{value} takes its place"
