# The conditions of the 5e rules, as features that every creature has. Each subfeature first tests the attribute.
# Beside the feature is what the format cannot say: the saves, and the checks by sense, that fail without a roll,
# `resists` and `immune`, which list damage types, and `bars`, the attacks that it rules out.
# A condition comes before those that it brings with it.

blinded:
  attribute: BLINDED
  feature:
    name: Blinded
    text: The {NAME} cannot see. It attacks at a disadvantage, and is attacked at an advantage.
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: ["(BLINDED)", "(self,creature,sees,!)"]
        effects: [{target: self, effect: [Impose disadvantage]}]
      - trigger: [attacks, creature, self]
        conditions: ["(BLINDED)", "(self,creature,sees,!)"]
        effects: [{target: creature, effect: [Grant advantage]}]
  fails_checks: [sight]

charmed:
  attribute: CHARMED
  bars: attack its charmer
  feature:
    name: Charmed
    text: The {NAME} cannot harm its charmer, who has the edge in dealing with it socially.
    subfeatures:
      - trigger: [checkagainst, creature, self]
        conditions: ["(CHARMED)", "(CHARMED,creature,==)", "(ROLL.ABILITY,cha,==)"]
        effects: [{target: creature, effect: [Grant advantage]}]

deafened:
  attribute: DEAFENED
  feature: {name: Deafened, text: "The {NAME} cannot hear."}
  fails_checks: [hearing]

frightened:
  attribute: FRIGHTENED
  feature:
    name: Frightened
    text: While the {NAME} sees what it fears, its attacks and checks are at a disadvantage. It will not go closer.
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: ["(FRIGHTENED)", "(self,FRIGHTENED,sees)"]
        effects: [{target: self, effect: [Impose disadvantage]}]
      - trigger: [checkagainst, self, creature]
        conditions: ["(FRIGHTENED)", "(self,FRIGHTENED,sees)"]
        effects: [{target: self, effect: [Impose disadvantage]}]

grappled:
  attribute: GRAPPLED
  feature:
    name: Grappled
    text: The {NAME} has no speed.
    subfeatures:
      - {trigger: [passive], conditions: "(GRAPPLED)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}

invisible:
  attribute: INVISIBLE
  feature:
    name: Invisible
    text: The {NAME} attacks at an advantage, and is attacked at a disadvantage, against those that cannot see it.
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: ["(INVISIBLE)", "(creature,self,sees,!)"]
        effects: [{target: self, effect: [Grant advantage]}]
      - trigger: [attacks, creature, self]
        conditions: ["(INVISIBLE)", "(creature,self,sees,!)"]
        effects: [{target: creature, effect: [Impose disadvantage]}]

paralyzed:
  attribute: PARALYZED
  fails_saves: [str, dex]
  feature:
    name: Paralyzed
    text: The {NAME} cannot act or move. It is attacked at an advantage, and a hit from within 5 feet is critical.
    subfeatures:
      - {trigger: [passive], conditions: "(PARALYZED)", effects: [{effect: [Set N = N, INCAPACITATED, "(PARALYZED)"]}]}
      - {trigger: [passive], conditions: "(PARALYZED)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}
      - {trigger: [attacks, creature, self], conditions: "(PARALYZED)", effects: [{target: creature, effect: [Grant advantage]}]}
      - trigger: [attacks, creature, self]
        conditions: ["(PARALYZED)", "(creature,self,distance,5,<=)"]
        effects: [{target: creature, effect: [Grant critical hit]}]

petrified:
  attribute: PETRIFIED
  fails_saves: [str, dex]
  resists: [all]
  immune: [poison]
  feature:
    name: Petrified
    text: The {NAME} is stone. It cannot act or move, is attacked at an advantage, and resists all damage.
    subfeatures:
      - {trigger: [passive], conditions: "(PETRIFIED)", effects: [{effect: [Set N = N, INCAPACITATED, "(PETRIFIED)"]}]}
      - {trigger: [passive], conditions: "(PETRIFIED)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}
      - {trigger: [attacks, creature, self], conditions: "(PETRIFIED)", effects: [{target: creature, effect: [Grant advantage]}]}

poisoned:
  attribute: POISONED
  feature:
    name: Poisoned
    text: The {NAME} makes attacks and checks at a disadvantage.
    subfeatures:
      - {trigger: [attacks, self, creature], conditions: "(POISONED)", effects: [{target: self, effect: [Impose disadvantage]}]}
      - {trigger: [checkagainst, self, creature], conditions: "(POISONED)", effects: [{target: self, effect: [Impose disadvantage]}]}

restrained:
  attribute: RESTRAINED
  feature:
    name: Restrained
    text: The {NAME} has no speed. Its attacks and Dexterity saves are at a disadvantage, and it is attacked at an advantage.
    subfeatures:
      - {trigger: [passive], conditions: "(RESTRAINED)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}
      - {trigger: [attacks, self, creature], conditions: "(RESTRAINED)", effects: [{target: self, effect: [Impose disadvantage]}]}
      - {trigger: [attacks, creature, self], conditions: "(RESTRAINED)", effects: [{target: creature, effect: [Grant advantage]}]}
      - trigger: [forcesave, creature, self]
        conditions: ["(RESTRAINED)", "(ROLL.ABILITY,dex,==)"]
        effects: [{target: self, effect: [Impose disadvantage]}]

stunned:
  attribute: STUNNED
  fails_saves: [str, dex]
  feature:
    name: Stunned
    text: The {NAME} cannot act or move, and is attacked at an advantage.
    subfeatures:
      - {trigger: [passive], conditions: "(STUNNED)", effects: [{effect: [Set N = N, INCAPACITATED, "(STUNNED)"]}]}
      - {trigger: [passive], conditions: "(STUNNED)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}
      - {trigger: [attacks, creature, self], conditions: "(STUNNED)", effects: [{target: creature, effect: [Grant advantage]}]}

unconscious:
  attribute: UNCONSCIOUS
  fails_saves: [str, dex]
  feature:
    name: Unconscious
    text: The {NAME} lies prone, and cannot act or move. It is attacked at an advantage, and a hit from within 5 feet is critical.
    subfeatures:
      - trigger: [passive]
        conditions: "(UNCONSCIOUS)"
        effects: [{effect: [Set N = N, INCAPACITATED, "(UNCONSCIOUS)"]}, {effect: [Set N = N, PRONE, "(UNCONSCIOUS)"]}]
      - {trigger: [passive], conditions: "(UNCONSCIOUS)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}
      - {trigger: [attacks, creature, self], conditions: "(UNCONSCIOUS)", effects: [{target: creature, effect: [Grant advantage]}]}
      - trigger: [attacks, creature, self]
        conditions: ["(UNCONSCIOUS)", "(creature,self,distance,5,<=)"]
        effects: [{target: creature, effect: [Grant critical hit]}]

incapacitated:
  attribute: INCAPACITATED
  bars: attack
  feature:
    name: Incapacitated
    text: The {NAME} takes no actions and no reactions.
    subfeatures:
      - {trigger: [passive], conditions: "(INCAPACITATED)", effects: [{effect: [Set N = N, REACTIONS, 0]}]}

prone:
  attribute: PRONE
  feature:
    name: Prone
    text: The {NAME} attacks at a disadvantage. It is attacked at an advantage from within 5 feet, and at a disadvantage from farther.
    subfeatures:
      - {trigger: [attacks, self, creature], conditions: "(PRONE)", effects: [{target: self, effect: [Impose disadvantage]}]}
      - trigger: [attacks, creature, self]
        conditions: ["(PRONE)", "(creature,self,distance,5,<=)"]
        effects: [{target: creature, effect: [Grant advantage]}]
      - trigger: [attacks, creature, self]
        conditions: ["(PRONE)", "(creature,self,distance,5,>)"]
        effects: [{target: creature, effect: [Impose disadvantage]}]

exhaustion:
  attribute: EXHAUSTED
  levels: 6
  feature:
    name: Exhaustion
    text: Each level adds to the last. Checks at a disadvantage; half speed; attacks and saves at a disadvantage; half the hit point maximum; no speed; death.
    subfeatures:
      - {trigger: [checkagainst, self, creature], conditions: "(EXHAUSTED,1,>=)", effects: [{target: self, effect: [Impose disadvantage]}]}
      - {trigger: [passive], conditions: "(EXHAUSTED,2,>=)", effects: [{effect: [Set N = N, MOVESPEED, "(MOVESPEED,2,/,floor)"]}]}
      - {trigger: [attacks, self, creature], conditions: "(EXHAUSTED,3,>=)", effects: [{target: self, effect: [Impose disadvantage]}]}
      - {trigger: [forcesave, creature, self], conditions: "(EXHAUSTED,3,>=)", effects: [{target: self, effect: [Impose disadvantage]}]}
      - {trigger: [passive], conditions: "(EXHAUSTED,4,>=)", effects: [{effect: [Set N = N, MAXHP, "(MAXHP,2,/,floor)"]}]}
      - {trigger: [passive], conditions: "(EXHAUSTED,5,>=)", effects: [{effect: [Set N = N, MOVESPEED, 0]}]}
      - {trigger: [passive], conditions: "(EXHAUSTED,6,>=)", effects: [{effect: [Set N = N, ALIVE, 0]}]}
