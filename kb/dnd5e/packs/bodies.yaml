# Traits that set an attribute: breath, movement, senses and speech. The wording and the encodings are ours.
- name: Amphibious
  text: Water serves the {NAME} as well as air.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set BREATHES_AIR = 1]}
        - {effect: [Set BREATHES_WATER = 1]}

- name: Water Breathing
  text: The {NAME} needs water to breathe, and air is no use to it.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set BREATHES_AIR = 0]}
        - {effect: [Set BREATHES_WATER = 1]}

- name: Hold Breath
  text: One breath lasts the {NAME} {V0} minutes.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set BREATH_HOLD_MINUTES = V0]}]

- name: Spider Climb
  text: No wall or ceiling asks a check of the {NAME}.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set SPIDER_CLIMB = 1]}]

- name: Web Walker
  text: Webs do not slow the {NAME}.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set IGNORES_WEBS = 1]}]

- name: Ice Walk
  text: Ice and snow do not slow the {NAME}.
  omits: climbing ice without a check
  subfeatures:
    - trigger: [passive]
      conditions: ['(TERRAIN,''ice'',==,TERRAIN,''snow'',==,|)']
      effects: [{effect: [Set IGNORES_DIFFICULT_TERRAIN = 1]}]

- name: Freedom of Movement
  text: No terrain slows the {NAME}.
  omits: its freedom from magical restraint, and slipping out of bonds
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set IGNORES_DIFFICULT_TERRAIN = 1]}]

- name: Flyby
  text: In flight, the {NAME} gives nobody an opportunity attack.
  subfeatures:
    - trigger: [passive]
      conditions: [(FLYING)]
      effects: [{effect: [Set PROVOKES_OPPORTUNITY_ATTACKS = 0]}]

- name: Amorphous
  text: A gap of {V0} in. is room enough for the {NAME}.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: ['Set MIN_SPACE_WITHOUT_SQUEEZING = (V0,12,/)']}]

- name: Fluid Form
  text: A gap of {V0} in. is room enough for the {NAME}, and it may end a move in a foe's space.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: ['Set MIN_SPACE_WITHOUT_SQUEEZING = (V0,12,/)']}
        - {effect: [Set CAN_STOP_IN_HOSTILE_SPACE = 1]}

- name: Swarm
  text: The {NAME} shares spaces, fits wherever something Tiny does, and never heals.
  omits: others entering its space, and temporary hit points
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set CAN_STOP_IN_HOSTILE_SPACE = 1]}
        - {effect: [Set MIN_SPACE_WITHOUT_SQUEEZING = 2.5]}
        - {effect: [Set REGAINS_HP = 0]}

- name: Incorporeal Movement
  text: Creatures are only difficult terrain to the {NAME}.
  omits: passing through objects, and the damage for stopping in one
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set PASSES_THROUGH_CREATURES_AS_DIFFICULT_TERRAIN = 1]}]

- name: Standing Leap
  text: From a standstill, the {NAME} clears {V0} feet along or {V1} feet up.
  omits: that it needs no run-up
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set LONG_JUMP = V0]}
        - {effect: [Set HIGH_JUMP = V1]}

- name: Running Leap
  text: With a run-up, the {NAME} clears {V0} feet.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set LONG_JUMP = V0]}]

- name: Beast of Burden
  text: The {NAME} carries as much as if it were Large.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: ['Set CARRY_CAPACITY = (30,STR_SCORE,*)']}]

- name: False Appearance
  text: As long as it keeps still, the {NAME} passes for an ordinary thing.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set MUNDANE_OBJECT_WHEN_STILL = 1]}]

- name: Grounded False Appearance
  text: As long as it keeps still and is not aloft, the {NAME} passes for an ordinary thing.
  subfeatures:
    - trigger: [passive]
      conditions: ['(FLYING,!)']
      effects: [{effect: [Set MUNDANE_OBJECT_WHEN_STILL = 1]}]

- name: Covered False Appearance
  text: As long as it keeps still and hides its underside, the {NAME} passes for an ordinary thing.
  subfeatures:
    - trigger: [passive]
      conditions: ['(EXPOSED,!)']
      effects: [{effect: [Set MUNDANE_OBJECT_WHEN_STILL = 1]}]

- name: Devil's Sight
  text: The {NAME} sees in magical darkness as in any other.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set SEES_MAGICAL_DARKNESS = 1]}]

- name: Echolocation
  text: Deafness takes away the blindsight of the {NAME}.
  subfeatures:
    - trigger: [passive]
      conditions: [(DEAFENED)]
      effects: [{effect: [Set BLINDSIGHT = 0]}]

- name: Blind Senses
  text: With neither hearing nor smell, the {NAME} loses its blindsight.
  subfeatures:
    - trigger: [passive]
      conditions: [(DEAFENED), '(CAN_SMELL,!)']
      effects: [{effect: [Set BLINDSIGHT = 0]}]

- name: Ethereal Sight
  text: The Ethereal Plane is visible to the {NAME}.
  omits: how far it sees
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set SEES_ETHEREAL = 1]}]

- name: Illumination
  text: The {NAME} glows brightly out to {V0} feet, and dimly for {V1} more.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set BRIGHT_LIGHT = V0]}
        - {effect: [Set DIM_LIGHT = V1]}

- name: Invisibility
  text: The {NAME} cannot be seen.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set INVISIBLE = (self)]}]

- name: Antimagic Susceptibility
  text: An antimagic field leaves the {NAME} helpless.
  omits: what dispel magic does to it
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set ANTIMAGIC_INCAPACITATES = 1]}]

- name: Mimicry
  text: Seeing through the imitations of the {NAME} is a DC {V0} Insight check.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set MIMIC_SOUNDS_VOICES_INSIGHT_DC = V0]}]

- name: Divine Awareness
  text: No spoken lie gets past the {NAME}.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set DETECTS_LIES = 1]}]

- name: Limited Telepathy
  text: The {NAME} sends thoughts, and gets none back.
  omits: its range
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set TELEPATHIC = .5]}]

- name: Speak with Beasts and Plants
  text: Animals and plants converse with the {NAME}.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set SPEAKS_WITH_BEASTS = 1]}
        - {effect: [Set SPEAKS_WITH_PLANTS = 1]}

- name: Labyrinthine Recall
  text: The {NAME} never forgets a way that it has gone.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set PERFECT_MAP_RECALL = 1]}]

- name: Elemental Demise
  text: Only its gear is left when the {NAME} dies.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set LEAVES_CORPSE = 0]}]

- name: Ephemeral
  text: Nothing can be held or worn by the {NAME}.
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set HOLDS_INVENTORY = 0]}]
