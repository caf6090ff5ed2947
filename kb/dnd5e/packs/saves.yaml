# Traits that change a saving throw. The wording and the encodings are ours.
- name: Magic Resistance
  text: The {NAME} saves with advantage against magic.
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: [(ROLL.MAGICAL)]
      effects: [{effect: [Grant advantage]}]

- name: Legendary Resistance
  text: The {NAME} turns a failed save into a success.
  omits: the choice to keep a use, since it spends one on every failed save
  subfeatures:
    - trigger: [forcesave, creature, self]
      recharge: [3, long rest]
      effects: [{effect: [Succeed on the save]}]

- name: Brave
  text: Fear is resisted with advantage by the {NAME}.
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,frightened,==)']
      effects: [{effect: [Grant advantage]}]

- name: Dark Devotion
  text: Charm and fear are resisted with advantage by the {NAME}.
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,charmed,==,ROLL.CLASS,frightened,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Fey Ancestry
  text: Charm is resisted with advantage by the {NAME}.
  omits: its immunity to magical sleep
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,charmed,==)']
      effects: [{effect: [Grant advantage]}]

- name: Sure-Footed
  text: The {NAME} keeps its feet with advantage, on a Strength or Dexterity save.
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,prone,==)', '(ROLL.ABILITY,str,==,ROLL.ABILITY,dex,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Gnome Cunning
  text: Against magic, the three mental saves of the {NAME} have advantage.
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: [(ROLL.MAGICAL), '(ROLL.ABILITY,int,==,ROLL.ABILITY,wis,==,|,ROLL.ABILITY,cha,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Duergar Resilience
  text: Magic, poison, charm and paralysis are resisted with advantage by the {NAME}.
  omits: poison that only deals damage, and that magic other than spells and illusions does not count
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,poisoned,==,ROLL.CLASS,charmed,==,|,ROLL.CLASS,paralyzed,==,|,ROLL.MAGICAL,|)']
      effects: [{effect: [Grant advantage]}]

- name: Two Heads
  text: A second head gives the {NAME} advantage on Perception, and against whatever would dull its senses or its wits.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set HEADS = 2]}]
    - trigger: [checkagainst, self, creature]
      conditions: ['(ROLL.SKILL,perception,==)']
      effects: [{effect: [Grant advantage]}]
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,blinded,==,ROLL.CLASS,charmed,==,|,ROLL.CLASS,deafened,==,|,ROLL.CLASS,frightened,==,|,ROLL.CLASS,stunned,==,|,ROLL.CLASS,unconscious,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Multiple Heads
  text: The {NAME} starts with {V0} heads. Two or more give it advantage against whatever would dull its senses or its wits.
  omits: losing heads and growing them back
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set HEADS = V0]}]
    - trigger: [forcesave, creature, self]
      conditions: ['(HEADS,1,>)', '(ROLL.CLASS,blinded,==,ROLL.CLASS,charmed,==,|,ROLL.CLASS,deafened,==,|,ROLL.CLASS,frightened,==,|,ROLL.CLASS,stunned,==,|,ROLL.CLASS,unconscious,==,|)']
      effects: [{effect: [Grant advantage]}]

- name: Turn Resistance
  text: The {NAME} resists turning with advantage.
  subfeatures:
    - trigger: [forcesave, creature, self]
      conditions: ['(ROLL.CLASS,turned,==)']
      effects: [{effect: [Grant advantage]}]
