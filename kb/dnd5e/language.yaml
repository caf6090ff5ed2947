# The words of the features format. `ours` marks an addition to it.

# Any other word in a noun's place is the name of a creature or an object.
nouns: [self, creature, creatures, object, structure, point in space, any, terrain]

sizes: {tiny: 2.5, small: 5, medium: 5, large: 10, huge: 15, gargantuan: 20}

# Words that stand for themselves. Any other needs quotes, as in 'bite'.
constants:
  ability: [str, dex, con, int, wis, cha]
  damage-type:
    [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
  lighting: [sunlight, bright-light, dim-light, darkness, magical-darkness]
  roll-kind: [attack, check, save]
  roll-class:
    [attack, grapple, escape-grapple, shove, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned,
     prone, restrained, stunned, unconscious,
     turned]  # `turned` is ours, for what turns undead.
  sense: [sight, hearing, smell]
  school: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
  nothing: [none]

# A light that also counts as another, for the relation `lighting`.
light_counts_as: {sunlight: bright-light, magical-darkness: darkness}

# What each relation takes, the deepest operand first, and how it reads. `among` limits its word.
relations:
  hostile: {takes: [noun, noun], gives: flag, reads: "{0} is hostile to {1}"}
  allied: {takes: [noun, noun], gives: flag, reads: "{0} is allied to {1}"}
  approves: {takes: [noun], gives: flag, reads: "{0} agrees"}
  roll: {takes: [noun, word], among: [ability, skill], gives: number, reads: "the {1} roll of {0}"}
  distance: {takes: [noun, noun], gives: number, reads: "the distance from {0} to {1}"}
  sees: {takes: [noun, noun], gives: flag, reads: "{0} can see {1}"}
  movedto: {takes: [noun, noun], gives: number, reads: "the distance that {0} has moved straight toward {1} this turn"}
  underspell: {takes: [noun, word], gives: flag, reads: "{0} is under {1}"}
  lighting: {takes: [noun, word], among: [lighting], gives: flag, reads: "{0} is in {1}"}
  understand: {takes: [noun, noun], gives: flag, reads: "{0} and {1} share a language"}
  bound: {takes: [noun, noun], gives: flag, reads: "{0} is bound by {1}"}
  aware: {takes: [noun, noun], gives: flag, reads: "{0} is aware of {1}"}
  webshare: {takes: [noun, noun], gives: flag, reads: "{0} and {1} are in the same web"}
  carried: {takes: [noun, noun], gives: flag, reads: "{0} is worn or carried by {1}"}
  in: {takes: [noun, area], gives: flag, reads: "{0} is in the {1}"}

# What follows each trigger's name. A noun that is left out is `self` in the first place, and `creature` in the second.
triggers:
  passive: []
  action: []
  bonus: []
  free: []
  legendary: [number]
  turnstart: [noun]
  turnend: [noun]
  damaged: [noun]
  moves: [noun]
  checkagainst: [noun, noun]
  forcesave: [noun, noun]
  rolls: [noun, number]
  targetspell: [noun, noun]
  attacks: [noun, noun]
  hits: [noun, noun]
  touches: [noun, noun]

# What to say of an unknown name that fits a pattern, in place of the nearest names.
hints:
  '!=|<>': For “not equal”, write `==,!`.
  '=': Did you mean ==?
  'and|&&': Did you mean &?
  'or|\|\|': Did you mean |?
  'not': Did you mean !?
  'target(\..*)?': The other party is `creature`, as in creature.HP.
  '\d+ ?[+-] ?\d+': A sum is written as in (6,2,+). Dice take no bonus, so add a second effect of d1s, as in 2d1.
  '.*[\w\s]([<>=+*/^&|]|\s-).*': Operators come after their values, with commas between, as in (HP,MAXHP,<).

# Why a token has no value, by the solver's code.
failures:
  missing: it is given no value
  not_a_number: it needs a number, and has a word
  not_exact: its result is not an exact fraction
  out_of_range: the number is too large, or too fine a fraction, to work with
  division_by_zero: it divides by zero
  unknown: its operands are not ones that a question can suppose
