# Traits that change a d20 roll. The wording and the encodings are ours.
- name: Pack Tactics
  text: The {NAME} attacks with advantage when an ally that can act is within 5 feet of its target.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ["(any,self,allied)", "(any,creature,distance,5,<=)", "(any.INCAPACITATED,!)"]
      effects: [{target: self, effect: [Grant advantage]}]
