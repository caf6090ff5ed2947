# The attributes that a sheet always shows. It shows any other once something has changed it.
sections:
  Basics: [AC, MAXHP, MOVESPEED, PROF, SIZE, REACTIONS, CARRY_CAPACITY, BREATH_HOLD_MINUTES]
  Abilities: [STR_SCORE, STR, DEX_SCORE, DEX, CON_SCORE, CON, INT_SCORE, INT, WIS_SCORE, WIS, CHA_SCORE, CHA]

speeds: [walk, burrow, climb, fly, hover, swim]
senses: [blindsight, darkvision, tremorsense, truesight]
# The abilities that a printed attack bonus may include.
attacks_rest_on: {weapon: [STR, DEX], spell: [INT, WIS, CHA]}

# The book's rules for ranged attacks, as features. V0 is the attack's normal range.
ranged:
  - name: Long range
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: ["(ATTACK.MELEE,!)", "(self,creature,distance,V0,>)"]
        effects: [{effect: [Impose disadvantage]}]
  - name: Close combat
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions:
          - "(ATTACK.MELEE,!)"
          - "(self,creature,distance,5,<=,creature,self,hostile,&,creature,self,sees,&,creature.INCAPACITATED,!,&)"
        effects: [{effect: [Impose disadvantage]}]
      - trigger: [attacks, self, creature]
        conditions: ["(ATTACK.MELEE,!)", "(self,any,distance,5,<=,any,self,hostile,&,any,self,sees,&,any.INCAPACITATED,!,&)"]
        effects: [{effect: [Impose disadvantage]}]
# How far off the target of a ranged attack is taken to be, within its normal range, if the question does not say.
usual_range: 30
