# Saga Edition's vocabulary and small tables.

abilities: {str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma}

skills:
  acrobatics: dex
  climb: str
  deception: cha
  endurance: con
  gather-information: cha
  initiative: dex
  jump: str
  knowledge-bureaucracy: int
  knowledge-galactic-lore: int
  knowledge-life-sciences: int
  knowledge-physical-sciences: int
  knowledge-social-sciences: int
  knowledge-tactics: int
  knowledge-technology: int
  mechanics: int
  perception: wis
  persuasion: cha
  pilot: dex
  ride: dex
  stealth: dex
  survival: wis
  swim: str
  treat-injury: wis
  use-computer: int
  use-the-force: cha
knowledge_ability: int

aliases:
  gather-info: gather-information
  land-speed: speed
  walk-speed: speed
  simple: simple-weapons
  heavy-weapon: heavy-weapons
  advanced-melee: advanced-melee-weapons
  light-armor: light
  medium-armor: medium
  heavy-armor: heavy
  lightsaber: lightsabers
  pistol: pistols
  rifle: rifles

# The selectors that stand for several statistics, besides KIND-attack, KIND-damage and ABILITY-skills.
groups_of_statistics: [attack, damage, defenses, skills, speeds]

# From smallest to largest. `unarmed_step` is a place in `die_steps`.
sizes:
  fine: {reflex: 10, stealth: 20, grapple: -20, carrying-multiplier: 0.01, unarmed_step: 0}
  diminutive: {reflex: 5, stealth: 15, grapple: -15, carrying-multiplier: 0.25, unarmed_step: 0}
  tiny: {reflex: 2, stealth: 10, grapple: -10, carrying-multiplier: 0.5, unarmed_step: 1}
  small: {reflex: 1, stealth: 5, grapple: -5, carrying-multiplier: 0.75, unarmed_step: 2}
  medium: {unarmed_step: 3}
  large: {reflex: -1, stealth: -5, grapple: 5, damage-threshold: 5, carrying-multiplier: 2, unarmed_step: 4}
  huge: {reflex: -2, stealth: -10, grapple: 10, damage-threshold: 10, carrying-multiplier: 5, unarmed_step: 5}
  gargantuan: {reflex: -5, stealth: -15, grapple: 15, damage-threshold: 20, carrying-multiplier: 10, unarmed_step: 6}
  colossal: {reflex: -10, stealth: -20, grapple: 20, damage-threshold: 50, carrying-multiplier: 20, unarmed_step: 7}
# The field of a size rule that takes the place of each column.
size_effects:
  reflex: reflex_defense_penalty
  stealth: stealth_penalty
  grapple: grapple_bonus
  damage-threshold: damage_threshold_bonus
  carrying-multiplier: carrying_capacity_multiplier
die_steps: [1, 1d2, 1d3, 1d4, 1d6, 1d8, 1d10, 1d12, 2d8]

usual_speed: 6
weapon_groups: [advanced-melee-weapons, exotic-weapons, heavy-weapons, lightsabers, pistols, rifles, simple-weapons]
proficiency_feats: {group: weapon-proficiency, weapon: exotic-weapon-proficiency}
ranged_groups: [pistols, rifles, heavy-weapons]
unarmed_group: simple-weapons
armor_penalties: {light: -2, medium: -5, heavy: -10}

# The penalty at each step, and the options that some steps set.
condition_track: [0, -1, -2, -5, -10, -10]
condition_options: {"condition:half-speed": [4], "condition:helpless": [5], "context:flat-footed": [5]}

damage_types: [energy, fire, cold, acid, ion, sonic, stun, force]
damage_categories: {physical: [bludgeoning, piercing, slashing]}

# The usual types of bonus. One that can be lost has the option that takes it away, and the one that prevents that.
# stacking.lp says how they stack.
bonus_types: {armor: , circumstance: , competence: , cover: , deflection: , equipment: , force: , insight: , morale: ,
  natural armor: , rage: , size: , species: , synergy: , untyped: ,
  dodge: ["context:flat-footed", "ignore:loss-of-dodge-bonuses"]}
# A formula that comes to 0 is left out of answers, unless it is of one of these types.
shown_at_zero: [ability, base, level or armor]

# The selector of each kind of reroll, and what to call its rolls.
reroll_triggers:
  skillCheck: [skills, skill checks]
  abilityCheck: [rerolls, ability checks]
  attack: [attack, attack rolls]
  save: [rerolls, saves]
  initiative: [initiative, Initiative]

words:
  startOfTurn: at the start of each turn
  endOfTurn: at the end of each turn
  startOfRound: at the start of each round
  mustAccept: keeping the new roll
  keepHigher: keeping the higher roll
  chooseEither: keeping either roll
  untilEndOfEncounter: until the encounter ends
  untilHealed: until healed
  1d4rounds: for 1d4 rounds

# The statistics that a broken rule of each type could have changed. Other types could have changed any.
aims:
  skillModifier: [skills]
  defenseModifier: [defenses, damage-threshold]
  naturalArmor: [defenses, damage-threshold]
  damageModifier: [attack, damage]
  meleeCultureBonus: [attack]
  damageReduction: [damage-reduction]
  fastHealing: [fast-healing]
  movement: [speeds]
  breathing: [breathing]
  immunity: [immunities]
  sense: [senses]
  reroll: [rerolls]
  specialAbility: [special-abilities]
  naturalWeapon: [unarmed-attack, natural-weapon-attack]
  rage: [melee-attack, melee-damage, fortitude, damage-threshold]
  multiLimb: [limbs, grapple]

# The statistics that a text could be about, by the words in it. A skill's name stands for that skill.
mentions:
  reflex: [reflex]
  fortitude: [fortitude, damage-threshold]
  will-defense: [will]
  defenses: [defenses]
  defense-score: [defenses]
  threshold: [damage-threshold]
  attack-roll: [attack]
  attack-bonus: [attack]
  on-attack: [attack]
  to-attack: [attack]
  your-attack: [attack]
  your-next-attack: [attack]
  attack-at-a: [attack]
  multiattack: [attack]
  natural-weapon: [unarmed-attack, unarmed-damage]
  damage-roll: [damage]
  additional-damage: [damage]
  bonus-damage: [damage]
  extra-damage: [damage]
  on-damage: [damage]
  to-damage: [damage]
  damage-die: [damage]
  damage-dice: [damage]
  point-of-damage: [damage]
  die-of-damage: [damage]
  dice-of-damage: [damage]
  points-of-damage: [damage]
  damage-reduction: [damage-reduction]
  grappl: [grapple]
  speed: [speeds]
  skill-check: [skills]
  knowledge: [int-skills]
  immun: [immunities]
  vision: [senses]
  darkvision: [senses]
  blindsense: [senses]
  smell: [senses]
  breath: [breathing]
  reroll: [rerolls]
  hit-point: [hp, fast-healing]
