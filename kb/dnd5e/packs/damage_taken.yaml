# Traits that answer damage, or undo it. The wording and the encodings are ours.
- name: Regeneration
  text: Each of its turns opens with {V0} hit points for the {NAME}, unless it is at 0.
  subfeatures:
    - trigger: [turnstart, self]
      conditions: ['(HP,0,>)']
      effects: [{effect: [Regain V0 hp]}]

- name: Troll Regeneration
  text: Each of its turns opens with {V0} hit points for the {NAME}, unless {V1} or {V2} has hurt it since the last.
  omits: that it outlasts 0 hit points for as long as it regenerates
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(DAMAGE.TYPE,V1,==,DAMAGE.TYPE,V2,==,|)']
      effects: [{effect: [Set NV1 = 1]}]
    - trigger: [turnstart, self]
      effects:
        - {condition: ['(NV1,!)'], effect: [Regain V0 hp]}
        - {effect: [Set NV1 = 0]}

- name: Vampire Regeneration
  text: Each of its turns opens with {V0} hit points for the {NAME}, unless it is at 0, in sunlight or running water, or {V1} damage has hurt it since the last.
  omits: holy water
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(DAMAGE.TYPE,V1,==)']
      effects: [{effect: [Set NV1 = 1]}]
    - trigger: [turnstart, self]
      effects:
        - {condition: ['(NV1,!)', '(HP,0,>)', '(LIGHTING,sunlight,==,!)', '(TERRAIN,''running-water'',==,!)'], effect: [Regain V0 hp]}
        - {effect: [Set NV1 = 0]}

- name: Absorption
  text: Damage of type {V0} heals the {NAME} by as much, and does no harm.
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(DAMAGE.TYPE,V0,==)']
      effects:
        - {effect: [Reduce incoming damage by (DAMAGE.AMOUNT)]}
        - {effect: [Regain (DAMAGE.AMOUNT) hp]}

- name: Relentless
  text: A blow of {V0} or less cannot take the last hit point of the {NAME}.
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(HP,0,<=)', '(DAMAGE.AMOUNT,V0,<=)']
      recharge: [1, short rest]
      effects: [{effect: [Set HP = 1]}]

- name: Undead Fortitude
  text: The {NAME} keeps its last hit point with a Constitution save against {V0} plus the damage. Radiant damage and critical hits allow none.
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(HP,0,<=)', '(DAMAGE.TYPE,radiant,==,!)', '(DAMAGE.CRITICAL,!)']
      effects:
        - {effect: ['Earn the rest on a dc (V0,DAMAGE.AMOUNT,+) con save']}
        - {effect: [Set HP = 1]}

- name: Heated Body
  text: A touch, or a melee hit from beside the {NAME}, costs the other {V0}d{V1} {V2} damage.
  subfeatures:
    - trigger: [touches, creature, self]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, V2]}]
    - trigger: [hits, creature, self]
      conditions: [(creature.ATTACK.MELEE), '(self,creature,distance,5,<=)']
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, V2]}]

- name: Fire Aura
  text: As its turn starts, the {NAME} burns everyone beside it for {V0}d{V1}. So does a touch, or a melee hit from beside it.
  omits: setting objects alight
  subfeatures:
    - trigger: [turnstart, self]
      effects: [{target: creatures, condition: ['(self,creature,distance,5,<=)', '(creature,self,==,!)'], effect: [Inflict XdX TYPE damage, V0, V1, fire]}]
    - trigger: [touches, creature, self]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, fire]}]
    - trigger: [hits, creature, self]
      conditions: [(creature.ATTACK.MELEE), '(self,creature,distance,5,<=)']
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, fire]}]

- name: Fire Form
  text: The {NAME} fits through an inch, may stop in a foe's space, and burns for {V0}d{V1} whoever touches it or hits it from beside it.
  omits: burning and setting alight those whose space it enters
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: ['Set MIN_SPACE_WITHOUT_SQUEEZING = (1,12,/)']}
        - {effect: [Set CAN_STOP_IN_HOSTILE_SPACE = 1]}
    - trigger: [touches, creature, self]
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, fire]}]
    - trigger: [hits, creature, self]
      conditions: [(creature.ATTACK.MELEE), '(self,creature,distance,5,<=)']
      effects: [{target: creature, effect: [Inflict XdX TYPE damage, V0, V1, fire]}]

- name: Barbed Hide
  text: As its turn starts, the {NAME} pricks whoever grapples it for {V0}d{V1}.
  subfeatures:
    - trigger: [turnstart, self]
      conditions: [(GRAPPLED)]
      effects: [{target: creatures, condition: ['(GRAPPLED,creature,==)'], effect: [Inflict XdX TYPE damage, V0, V1, piercing]}]

- name: Death Burst
  text: 'The {NAME} bursts as it dies: {V2}d{V3} {V4} damage out to {V0} feet, halved by a DC {V1} Dexterity save.'
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(HP,0,<=)']
      recharge: [1, long rest]
      effects: [{target: creatures, condition: ['(self,creature,distance,V0,<=)', '(creature,self,==,!)'], effect: ['Inflict XdX TYPE damage, dc X ABILITY save halves', V2, V3, V4, V1, dex]}]

- name: Freeze
  text: Cold takes {V0} feet off the speed of the {NAME} until the end of its next turn.
  omits: its speeds other than walking
  subfeatures:
    - trigger: [damaged, self]
      conditions: ['(DAMAGE.TYPE,cold,==)']
      effects:
        - {effect: [Set NV1 = 2]}
        - {condition: ['(NV2,!)'], effect: ['Set MOVESPEED = (MOVESPEED,V0,-,0,max)'], duration: '(NV1,!)'}
        - {condition: ['(NV2,!)'], effect: [Set NV2 = 1], duration: '(NV1,!)'}
    # NV1 is 2 until that turn starts, so that the end of a turn in which it was chilled does not count.
    - trigger: [turnstart, self]
      conditions: [(NV1)]
      effects: [{effect: [Set NV1 = 1]}]
    - trigger: [turnend, self]
      conditions: ['(NV1,1,==)']
      effects: [{effect: [Set NV1 = 0]}]

- name: Vampire Weaknesses
  text: Running water deals the {NAME} {V0} acid damage as its turn ends, and sunlight {V1} radiant as it starts. Sunlight also puts its attacks and checks at a disadvantage.
  omits: needing an invitation, and the stake
  subfeatures:
    - trigger: [turnend, self]
      conditions: ['(TERRAIN,''running-water'',==)']
      effects: [{effect: [Inflict XdX TYPE damage, V0, 1, acid]}]
    - trigger: [turnstart, self]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Inflict XdX TYPE damage, V1, 1, radiant]}]
    - trigger: [attacks, self, creature]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Impose disadvantage]}]
    - trigger: [checkagainst, self, creature]
      conditions: ['(LIGHTING,sunlight,==)']
      effects: [{effect: [Impose disadvantage]}]
