# How the words of a stat block are read.

# Dropped from a description to leave its gist. No word that limits or negates a rule belongs here.
filler:
  [a, an, the, it, its, itself, her, she, his, he, their, is, are, be, has, have, can, must, to, of, 'on', in, at, as,
   with, by, for, from, that, this, and, or, then, any, each, other, another, well, make, makes, made, ft, feet, foot,
   creature, creatures, target, being, does, do, would, up, into, roll, rolls, remains, they, were, was, rely, needing,
   number, straight, least, use, through, also, instead, ability, damage, effect, effects, much, during]
# Words that change a rule, so that a pattern's gap may not pass over them.
limits: [if, unless, while, when, until, except, only, not, 'no', but, once, advantage, disadvantage]
# Spellings, and slips in the published file, that do not change a gist.
same:
  "n't\\b": " not"
  "\\bca not|\\bcannot": not
  "\\bsaving throws?|\\bsaves\\b": save
  "\\bhit\\.? points?": hp
  "\\bmotion less": motionless
  "\\bsun light": sunlight

alignments:
  law: {lawful: 0, neutral: 1, chaotic: 2}
  good: {good: 0, neutral: 1, evil: 2}

counts: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}

# The ability behind an action's DC, by a word of its name. `attribute` shows the DC on the sheet.
save_dcs:
  breath: {ability: con, attribute: BREATH_DC}
  frightful presence: {ability: cha}
  wing attack: {ability: str}

# A second damage figure in an attack makes a second attack, named by the words after the figure.
usages:
  two hands: {name: two-handed, is: melee}
  at range: {name: ranged, is: ranged}

# A round's legendary actions, which the file does not give, and the feature for a trait with a `spellcasting` field.
legendary_actions: 3
spellcasting: Spellcasting
# The gist of a legendary action that is one of the creature's attacks.
legendary_attack: "(one |uses )?(attack )?(?P<attack>[a-z]+( [a-z]+)??)( attack)?(?P<other> uses .+)?"
