# Traits that change an attack roll. The wording and the encodings are ours.
- name: Pack Tactics
  text: The {NAME} attacks with advantage when an ally that can act is within 5 feet of its target.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(any,self,allied)', '(any,creature,distance,5,<=)', '(any.INCAPACITATED,!)']
      effects: [{effect: [Grant advantage]}]

- name: Blood Frenzy
  text: A wounded target gives the {NAME} advantage in melee.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: [(ATTACK.MELEE), '(creature.HP,creature.MAXHP,<)']
      effects: [{effect: [Grant advantage]}]

- name: Grappler
  text: The {NAME} attacks with advantage whomever it holds in a grapple.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(creature.GRAPPLED,self,==)']
      effects: [{effect: [Grant advantage]}]

- name: Ambusher
  text: Until its first turn is over, the {NAME} attacks a surprised target with advantage.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(TURNS,0,==)', (creature.SURPRISED)]
      effects: [{effect: [Grant advantage]}]

- name: Assassinate
  text: On its first turn the {NAME} has advantage against whoever has yet to act, and its hits on the surprised are critical.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(TURNS,0,==)', '(creature.TURNS,0,==)']
      effects: [{effect: [Grant advantage]}]
    - trigger: [attacks, self, creature]
      conditions: [(creature.SURPRISED)]
      effects: [{effect: [Grant critical hit]}]

- name: Reckless
  text: 'The {NAME} may drop its guard for a round: its melee attacks on this turn have advantage, and so do all attacks on it.'
  omits: that it has to choose as its turn starts
  subfeatures:
    - trigger: [free]
      effects:
        - {effect: [Set NV1 = 1], duration: [turnstart, self]}
        - {effect: [Set NV2 = 1], duration: [turnend, self]}
    - trigger: [attacks, self, creature]
      conditions: [(NV2), (ATTACK.MELEE), (ATTACK.WEAPON)]
      effects: [{effect: [Grant advantage]}]
    - trigger: [attacks, creature, self]
      conditions: [(NV1)]
      effects: [{target: creature, effect: [Grant advantage]}]

- name: Sunlight Sensitivity
  text: Sunlight puts the {NAME} at a disadvantage when it attacks, or looks for something.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Impose disadvantage]}]
    - trigger: [checkagainst, self, creature]
      conditions: ['(LIGHTING,sunlight,==)', '(ROLL.SKILL,perception,==)', '(ROLL.SENSE,sight,==)']
      effects: [{effect: [Impose disadvantage]}]

- name: Light Sensitivity
  text: Any bright light puts the {NAME} at a disadvantage when it attacks, or looks for something.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(LIGHTING,bright-light,==,LIGHTING,sunlight,==,|)']
      effects: [{effect: [Impose disadvantage]}]
    - trigger: [checkagainst, self, creature]
      conditions: ['(LIGHTING,bright-light,==,LIGHTING,sunlight,==,|)', '(ROLL.SKILL,perception,==)', '(ROLL.SENSE,sight,==)']
      effects: [{effect: [Impose disadvantage]}]

- name: Sunlight Weakness
  text: Sunlight puts every d20 roll of the {NAME} at a disadvantage.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Impose disadvantage]}]
    - trigger: [checkagainst, self, creature]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Impose disadvantage]}]
    - trigger: [forcesave, creature, self]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Impose disadvantage]}]

- name: Aversion of Fire
  text: Once burned, the {NAME} attacks and makes checks at a disadvantage until the end of its next turn.
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(DAMAGE.TYPE,fire,==)']
      effects: [{effect: [Set NV1 = 2]}]
    # NV1 is 2 until that turn starts, so that the end of a turn in which it was burned does not count.
    - trigger: [turnstart, self]
      conditions: [(NV1)]
      effects: [{effect: [Set NV1 = 1]}]
    - trigger: [turnend, self]
      conditions: ['(NV1,1,==)']
      effects: [{effect: [Set NV1 = 0]}]
    - trigger: [attacks, self, creature]
      conditions: [(NV1)]
      effects: [{effect: [Impose disadvantage]}]
    - trigger: [checkagainst, self, creature]
      conditions: [(NV1)]
      effects: [{effect: [Impose disadvantage]}]
