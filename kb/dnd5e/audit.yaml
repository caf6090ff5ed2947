# What `lint` knows about features, beyond the format's grammar.

# The values that the solver may give an attribute or a relation. A flag is 0 or 1, and SIZE is one of the sizes.
values:
  EXHAUSTED: [0, 1, 2, 3, 4, 5, 6]
  TELEPATHIC: [0, 0.5, 1]
  OBJECT_TYPE: [-1, 0, 1, 2, 3]
  ALIGNMENT: [0, 1, 2, 10, 11, 12, 20, 21, 22]
# Any other may be any number or word, apart from these and the conditions, which hold an id.
never_negative: [CR, DAMAGE.AMOUNT, HP, LANGUAGECOUNT, MAXHP, SPELL.LEVEL, TURNS, distance, movedto]

# The order of these relations' nouns makes no difference.
symmetric: [distance, understand, webshare]

# The kinds of word that fit a place. A kind is `skill`, a list of constants in language.yaml, or one of `words`.
words:
  kind-of-roll: [attack-rolls, ability-checks, saving-throws]
  action: [attack, cantrip, cast-spell, dash, disengage, dodge, hide]
effect_words:  # By the variable's place, from 0.
  disadvantage-on: {0: [kind-of-roll]}
  inflict: {2: [damage-type]}
  inflict-with-save: {2: [damage-type], 4: [ability]}
  save-to-resist: {1: [ability]}
  save-to-earn: {1: [ability]}
relation_words:
  roll: [ability, skill]
  lighting: [lighting]
attribute_words:
  DAMAGE.TYPE: [damage-type, nothing]
  LIGHTING: [lighting]
  ROLL.KIND: [roll-kind, nothing]
  ROLL.ABILITY: [ability, nothing]
  ROLL.SKILL: [skill, nothing]
  ROLL.SENSE: [sense, nothing]
  SPELL.SCHOOL: [school, nothing]
# These may hold any word, so only one that is very like a usual word is reported.
open_attribute_words:
  ROLL.CLASS: [roll-class, nothing]
# Any word in a noun's place is a name, so only these, and a slip in a noun, are reported.
mistaken_nouns: [target, targets, attacker, ally, allies, enemy, enemies, other, me, it]
creature_words:
  resistances: [damage-type]
  immunities: [damage-type]
  vulnerabilities: [damage-type]

# These bind `creature` even if they do not name it: to the target that is chosen, or to whoever dealt the damage.
binds_creature: [action, bonus, free, legendary, damaged]
# `Take action FEATURE` sets off that feature's subfeatures with these triggers.
taken_as_action: [action, bonus, free, legendary]

# The triggers that each effect sets off, with their nouns: the feature's `holder`, the effect's `target`, or the
# holder's `foe`. `knowing` gives attributes that the first noun then has, by the place of the variable that says so,
# and `faces` is the place of the variable that gives the die.
raises:
  inflict:
    - {trigger: [rolls, holder], faces: 1}
    - {trigger: [damaged, target], knowing: {DAMAGE.TYPE: 2}}
  inflict-with-save:
    - {trigger: [forcesave, holder, target]}
    - {trigger: [rolls, target, 20]}
    - {trigger: [rolls, holder], faces: 1}
    - {trigger: [damaged, target], knowing: {DAMAGE.TYPE: 2}}
  save-to-resist: &save
    - {trigger: [forcesave, holder, target]}
    - {trigger: [rolls, target, 20]}
  save-to-earn: *save
  move-toward:
    - {trigger: [moves, target]}
  take-action attack:
    - {trigger: [attacks, holder, foe]}
    - {trigger: [rolls, holder, 20]}
    - {trigger: [hits, holder, foe]}
    - {trigger: [damaged, foe]}
  take-action cantrip: &spell
    - {trigger: [targetspell, holder, foe]}
  take-action cast-spell: *spell
# The same for a relation in a formula, whose first noun is the `target`.
relations_raise:
  roll:
    - {trigger: [rolls, target, 20]}

# What an effect changes that a condition can read, apart from what it sets by name.
changes:
  advantage: [ATTACK.ADVANTAGE, ATTACK.DISADVANTAGE]
  disadvantage: [ATTACK.ADVANTAGE, ATTACK.DISADVANTAGE]
  disadvantage-on: [ATTACK.ADVANTAGE, ATTACK.DISADVANTAGE]
  critical-hit: [DAMAGE.CRITICAL, DAMAGE.AMOUNT]
  weapon-dice: [DAMAGE.AMOUNT]
  magical-damage: [DAMAGE.MAGICAL]
  reduce-damage: [DAMAGE.AMOUNT]
  regain: [HP]
  inflict: &harm [HP, ALIVE, DAMAGE.AMOUNT, DAMAGE.CRITICAL, DAMAGE.MAGICAL]
  inflict-with-save: *harm
  move-toward: [MOVEREMAIN, distance, movedto]
  destroyed: [HP, ALIVE]
# After one of these on its holder, a feature cannot fire again.
final: [destroyed]
