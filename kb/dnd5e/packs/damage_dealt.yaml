# Traits that add to a hit. The wording and the encodings are ours.
- name: Magic Weapons
  text: Weapon damage from the {NAME} counts as magical.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON)]
      effects: [{effect: [Damage dealt is magical]}]

- name: Angelic Weapons
  text: Weapon damage from the {NAME} counts as magical, and comes with {V0}d{V1} radiant.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON)]
      effects:
        - {effect: [Damage dealt is magical]}
        - {target: creature, effect: [Inflict XdX TYPE damage, V0, V1, radiant]}

- name: Hellish Weapons
  text: Weapon damage from the {NAME} counts as magical, and comes with {V0}d{V1} poison.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON)]
      effects:
        - {effect: [Damage dealt is magical]}
        - {target: creature, effect: [Inflict XdX TYPE damage, V0, V1, poison]}

- name: Heated Weapons
  text: The melee weapons of the {NAME} are hot, and burn for {V0}d{V1}.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON), (ATTACK.MELEE)]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, fire]}]

- name: Brute
  text: In melee, the {NAME} rolls one more of its weapon's dice.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON), (ATTACK.MELEE)]
      effects: [{effect: [Deal +1 weapon die damage]}]

- name: Martial Advantage
  text: Once a turn, the {NAME} adds {V0}d{V1} to a weapon hit on someone whom an able ally stands beside.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON), '(any,self,allied)', '(any,creature,distance,5,<=)', '(any.INCAPACITATED,!)']
      recharge: [1, turn]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, (creature.DAMAGE.TYPE)]}]

- name: Sneak Attack
  text: Once a turn, the {NAME} adds {V0}d{V1} to a weapon hit made with advantage, or without disadvantage and with an able ally beside the target.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: [(ATTACK.WEAPON), '(any,self,allied,any,creature,distance,5,<=,&,any.INCAPACITATED,!,&,ATTACK.DISADVANTAGE,!,&,ATTACK.ADVANTAGE,|)']
      recharge: [1, turn]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, (creature.DAMAGE.TYPE)]}]

- name: Surprise Attack
  text: Until its first turn is over, the {NAME} adds {V0}d{V1} to a hit on a surprised target.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: ['(TURNS,0,==)', (creature.SURPRISED)]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, (creature.DAMAGE.TYPE)]}]

- name: Charge
  text: After a straight run of {V0} feet, the {V1} of the {NAME} adds {V2}d{V3}, and topples a target that fails a DC {V4} Strength save.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: ['(ATTACK.NAME,V1,==)', '(self,creature,movedto,V0,>=)']
      effects:
        - {target: creature, effect: [Inflict XdX TYPE damage, V2, V3, (creature.DAMAGE.TYPE)]}
        - {target: creature, effect: [Resist the rest on a dc V4 str save]}
        - {target: creature, effect: [Set PRONE = (self)]}

- name: Piercing Charge
  text: After a straight run of {V0} feet, the {V1} of the {NAME} adds {V2}d{V3}.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: ['(ATTACK.NAME,V1,==)', '(self,creature,movedto,V0,>=)']
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V2, V3, (creature.DAMAGE.TYPE)]}]

- name: Pounce
  text: After a straight run of {V0} feet, the {V1} of the {NAME} topples a target that fails a DC {V2} Strength save. A bonus action then gives it a {V3} attack on the fallen.
  subfeatures:
    - trigger: [hits, self, creature]
      conditions: ['(ATTACK.NAME,V1,==)', '(self,creature,movedto,V0,>=)']
      effects:
        - {effect: [Set NV1 = (creature)], duration: [turnend, self]}
        - {target: creature, effect: [Resist the rest on a dc V2 str save]}
        - {target: creature, effect: [Set PRONE = (self)]}
    - trigger: [bonus]
      conditions: ['(creature,NV1,==)', (creature.PRONE)]
      effects: [{effect: [Take action V3]}]
