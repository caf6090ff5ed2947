# What a remedy may change for a 5e creature. Relations and conditions can always be changed.

# Attributes that change in play. So does any that one of the creatures' features sets when it is triggered.
attributes:
  [HP, MOVEREMAIN, TURNS, FLYING, SURPRISED, PLANE, TERRAIN, TERRAIN_IS_DIFFICULT, LIGHTING, EXHAUSTED, BERSERK, EXPOSED,
   FORM_STATE, SPELLSLOTS, DAMAGE.AMOUNT, DAMAGE.CRITICAL, ROLL.CLASS, ROLL.SENSE, ROLL.MAGICAL, SPELL.NAME, SPELL.SCHOOL,
   SPELL.LEVEL]
# Another target may have others of these.
of_the_target: [SIZE]
# The group of constants in language.yaml from which each takes its words.
vocabularies:
  {LIGHTING: lighting, DAMAGE.TYPE: damage-type, ROLL.CLASS: roll-class, ROLL.SENSE: sense, SPELL.SCHOOL: school}

changes:
  word: {effort: 1, text: "roll when {says}"}
  option: {effort: 2, text: "roll when {says}"}
  distance: {effort: 1, text: "be {value} feet from the target"}
  condition: {effort: 3, text: "have {who} be {name}"}
  cure: {effort: 2, text: "have {who} no longer be {name}"}
  without: {effort: 9, text: "do without {name}"}

laws:
  question: the question rules it out
  tried: only the values near those that the features name are tried
