# Traits that change an ability check. The wording and the encodings are ours.
- name: Keen Smell
  text: Perception by smell is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,smell,==)']
      effects: [{effect: [Grant advantage]}]

- name: Keen Hearing
  text: Perception by hearing is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,hearing,==)']
      effects: [{effect: [Grant advantage]}]

- name: Keen Sight
  text: Perception by sight is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,sight,==)']
      effects: [{effect: [Grant advantage]}]

- name: Keen Hearing and Smell
  text: Perception by hearing or smell is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,hearing,==,ROLL.SENSE,smell,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Keen Hearing and Sight
  text: Perception by hearing or sight is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,hearing,==,ROLL.SENSE,sight,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Keen Sight and Smell
  text: Perception by sight or smell is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,sight,==,ROLL.SENSE,smell,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Keen Senses
  text: Perception by sight or hearing or smell is at an advantage for the {NAME}.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)', '(ROLL.SENSE,sight,==,ROLL.SENSE,hearing,==,|,ROLL.SENSE,smell,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Camouflage
  text: Where the terrain is {V0}, the {NAME} sneaks with advantage.
  subfeatures:
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,stealth,==)', '(TERRAIN,V0,==)']
      effects: [{effect: [Grant advantage]}]

- name: Inscrutable
  text: Insight is at a disadvantage against the {NAME}.
  omits: its immunity to mind reading and divination
  subfeatures:
    - trigger: [checkagainst, creature, self]
      conditions: ['(ROLL.SKILL,insight,==)']
      effects: [{target: creature, effect: [Impose disadvantage]}]
