# Every attribute that a formula can read, with its default: a number or a postfix formula.
# On a sheet, a name is in kebab-case. `ours` marks an addition to the format. A sheet shows `unit` and `means`
# beside the number, and a scene’s page leaves out a `counter`.

# From the creature's file. A bare ability is its modifier.
STR_SCORE: {kind: number, label: Strength score, default: 10, ours: true}
DEX_SCORE: {kind: number, label: Dexterity score, default: 10, ours: true}
CON_SCORE: {kind: number, label: Constitution score, default: 10, ours: true}
INT_SCORE: {kind: number, label: Intelligence score, default: 10, ours: true}
WIS_SCORE: {kind: number, label: Wisdom score, default: 10, ours: true}
CHA_SCORE: {kind: number, label: Charisma score, default: 10, ours: true}
STR: {kind: bonus, label: Strength modifier, default: "(STR_SCORE,10,-,2,/,floor)"}
DEX: {kind: bonus, label: Dexterity modifier, default: "(DEX_SCORE,10,-,2,/,floor)"}
CON: {kind: bonus, label: Constitution modifier, default: "(CON_SCORE,10,-,2,/,floor)"}
INT: {kind: bonus, label: Intelligence modifier, default: "(INT_SCORE,10,-,2,/,floor)"}
WIS: {kind: bonus, label: Wisdom modifier, default: "(WIS_SCORE,10,-,2,/,floor)"}
CHA: {kind: bonus, label: Charisma modifier, default: "(CHA_SCORE,10,-,2,/,floor)"}
PROF: {kind: bonus, label: Proficiency bonus, default: "(CR,1,max,4,/,ceil,1,+)"}
MAXHP: {kind: number, label: Hit point maximum, default: 0}
HP: {kind: number, label: Hit points, default: "(MAXHP)"}
AC: {kind: number, label: Armor Class, default: "(10,DEX,+)", ours: true}
MOVESPEED: {kind: number, label: Speed, default: 30, unit: feet}
MOVEREMAIN: {kind: number, label: Movement left, default: "(MOVESPEED)"}
SPELLDC: {kind: number, label: Spell save DC, default: 0}
SIZE: {kind: number, label: Space, default: 5, unit: feet}
OBJECT_TYPE: {kind: number, label: Kind of object, default: -1}
OBJECT_AC: {kind: number, label: Armor Class as an object, default: 0}
CR: {kind: number, label: Challenge rating, default: 0}
LANGUAGECOUNT: {kind: number, label: Languages known, default: 0}
METAL: {kind: flag, label: Made of metal, default: 0}
ALIGNMENT: {kind: number, label: Alignment, default: 11, means: {
  0: lawful good, 1: lawful neutral, 2: lawful evil, 10: neutral good, 11: neutral, 12: neutral evil,
  20: chaotic good, 21: chaotic neutral, 22: chaotic evil}}
SPELLSLOTS: {kind: number, label: Spell slots left, default: 0}

# Where it is, and when.
PLANE: {kind: number, label: Plane, default: 0}
TURNS: {kind: number, label: Turns completed, default: 0, counter: true}
FLYING: {kind: flag, label: Flying, default: 0}
TERRAIN: {kind: word, label: Terrain, default: "(none)"}
TERRAIN_IS_DIFFICULT: {kind: flag, label: In difficult terrain, default: 0}
LIGHTING: {kind: word, label: Lighting, default: "(bright-light)"}
SURPRISED: {kind: flag, label: Surprised, default: 0}

# Conditions. Each holds the id of its source, from 1, or else 0.
BLINDED: {kind: condition, label: Blinded, default: 0}
CHARMED: {kind: condition, label: Charmed, default: 0}
DEAFENED: {kind: condition, label: Deafened, default: 0}
FRIGHTENED: {kind: condition, label: Frightened, default: 0}
GRAPPLED: {kind: condition, label: Grappled, default: 0}
INCAPACITATED: {kind: condition, label: Incapacitated, default: 0}
INVISIBLE: {kind: condition, label: Invisible, default: 0}
PARALYZED: {kind: condition, label: Paralyzed, default: 0}
PETRIFIED: {kind: condition, label: Petrified, default: 0}
POISONED: {kind: condition, label: Poisoned, default: 0}
PRONE: {kind: condition, label: Prone, default: 0}
RESTRAINED: {kind: condition, label: Restrained, default: 0}
STUNNED: {kind: condition, label: Stunned, default: 0}
UNCONSCIOUS: {kind: condition, label: Unconscious, default: 0}
EXHAUSTED: {kind: number, label: Exhaustion, default: 0}

# Properties.
REGAINS_HP: {kind: flag, label: Can regain hit points, default: 1}
CAN_STOP_IN_HOSTILE_SPACE: {kind: flag, label: Can stop in a hostile space, default: 0}
MIN_SPACE_WITHOUT_SQUEEZING: {kind: number, label: Narrowest space without squeezing, default: "(SIZE)"}
BREATHES_AIR: {kind: flag, label: Breathes air, default: 1}
BREATHES_WATER: {kind: flag, label: Breathes water, default: 0}
BREATH_HOLD_MINUTES: {kind: number, label: Minutes of held breath, default: "(1,CON,+,.5,max)"}
CARRY_CAPACITY: {kind: number, label: Carrying capacity, default: "(2,SIZE,2.5,-,SIZE,0,ifelse,5,-,5,/,^,15,*,STR_SCORE,*)"}
BERSERK: {kind: flag, label: Berserk, default: 0}
TELEPATHIC: {kind: number, label: Telepathy, default: 0}
DASH: {kind: flag, label: Dashes as a bonus action, default: 0}
DISENGAGE: {kind: flag, label: Disengages as a bonus action, default: 0}
HIDE: {kind: flag, label: Hides as a bonus action, default: 0}
SEES_MAGICAL_DARKNESS: {kind: flag, label: Sees in magical darkness, default: 0}
SEES_ETHEREAL: {kind: flag, label: Sees into the Ethereal Plane, default: 0}
DETECTS_LIES: {kind: flag, label: Detects lies, default: 0}
LEAVES_CORPSE: {kind: flag, label: Leaves a corpse, default: 1}
HOLDS_INVENTORY: {kind: flag, label: Holds an inventory, default: 1}
PROVOKES_OPPORTUNITY_ATTACKS: {kind: flag, label: Provokes opportunity attacks, default: 1}
IGNORES_DIFFICULT_TERRAIN: {kind: flag, label: Ignores difficult terrain, default: 0}
PASSES_THROUGH_CREATURES_AS_DIFFICULT_TERRAIN: {kind: flag, label: Passes through creatures, default: 0}
IGNORES_WEBS: {kind: flag, label: Ignores webs, default: 0}
REACTIONS: {kind: number, label: Reactions, default: 1}
BRIGHT_LIGHT: {kind: number, label: Bright light shed, default: 0, unit: feet}
DIM_LIGHT: {kind: number, label: Dim light shed, default: 0, unit: feet}
PERFECT_MAP_RECALL: {kind: flag, label: Recalls every path, default: 0}
MIMIC_SOUNDS_VOICES_INSIGHT_DC: {kind: number, label: Insight DC of its mimicry, default: "(PERFORMANCE,DECEPTION,max)"}
SPEAKS_WITH_BEASTS: {kind: flag, label: Speaks with beasts, default: 0}
SPEAKS_WITH_PLANTS: {kind: flag, label: Speaks with plants, default: 0}
SPIDER_CLIMB: {kind: flag, label: Climbs like a spider, default: 0}
BOILS_WATER: {kind: flag, label: Boils water, default: 0}
FORM_STATE: {kind: number, label: Form, default: 0}
MUNDANE_OBJECT_WHEN_STILL: {kind: flag, label: Passes for an object when still, default: 0}
CAN_SMELL: {kind: flag, label: Can smell, default: 1}
ANTIMAGIC_INCAPACITATES: {kind: flag, label: Incapacitated by antimagic, default: 0}
ALIVE: {kind: flag, label: Alive, default: 1}
BLINDSIGHT: {kind: number, label: Blindsight, default: 0, unit: feet}
RUST: {kind: number, label: Rust, default: 0}
EXPOSED: {kind: flag, label: Underside exposed, default: 0}
HEADS: {kind: number, label: Heads, default: 1}
LONG_JUMP: {kind: number, label: Long jump, default: "(STR_SCORE)", ours: true}
HIGH_JUMP: {kind: number, label: High jump, default: "(3,STR,+,0,max)", ours: true}
BREATH_DC: {kind: number, label: Breath weapon DC, default: 0, ours: true}

# Skill bonuses, unless the creature's file gives its own.
ATHLETICS: {kind: skill, label: Athletics, default: "(STR)"}
ACROBATICS: {kind: skill, label: Acrobatics, default: "(DEX)"}
SLEIGHT_OF_HAND: {kind: skill, label: Sleight of Hand, default: "(DEX)"}
STEALTH: {kind: skill, label: Stealth, default: "(DEX)"}
ARCANA: {kind: skill, label: Arcana, default: "(INT)"}
HISTORY: {kind: skill, label: History, default: "(INT)"}
INVESTIGATION: {kind: skill, label: Investigation, default: "(INT)"}
NATURE: {kind: skill, label: Nature, default: "(INT)"}
RELIGION: {kind: skill, label: Religion, default: "(INT)"}
ANIMAL_HANDLING: {kind: skill, label: Animal Handling, default: "(WIS)"}
INSIGHT: {kind: skill, label: Insight, default: "(WIS)"}
MEDICINE: {kind: skill, label: Medicine, default: "(WIS)"}
PERCEPTION: {kind: skill, label: Perception, default: "(WIS)"}
SURVIVAL: {kind: skill, label: Survival, default: "(WIS)"}
DECEPTION: {kind: skill, label: Deception, default: "(CHA)"}
INTIMIDATION: {kind: skill, label: Intimidation, default: "(CHA)"}
PERFORMANCE: {kind: skill, label: Performance, default: "(CHA)"}
PERSUASION: {kind: skill, label: Persuasion, default: "(CHA)"}

# The latest damage that it took, the latest attack that it made, and the roll or spell that set off the trigger.
DAMAGE.AMOUNT: {kind: number, label: Damage taken, default: 0}
DAMAGE.CRITICAL: {kind: flag, label: The damage is from a critical hit, default: 0}
DAMAGE.TYPE: {kind: word, label: Type of damage, default: "(none)"}
DAMAGE.MAGICAL: {kind: flag, label: The damage is magical, default: 0, ours: true}
ATTACK.MELEE: {kind: flag, label: The attack is in melee, default: 0}
ATTACK.ADVANTAGE: {kind: flag, label: The attack has advantage, default: 0}
ATTACK.DISADVANTAGE: {kind: flag, label: The attack has disadvantage, default: 0}
ATTACK.WEAPON: {kind: number, label: Weapon of the attack, default: 0}
ATTACK.NAME: {kind: word, label: Name of the attack, default: "(none)", ours: true}
ROLL.KIND: {kind: word, label: Kind of roll, default: "(none)", ours: true}
ROLL.CLASS: {kind: word, label: Class of roll, default: "(none)", ours: true}
ROLL.ABILITY: {kind: word, label: Ability of the roll, default: "(none)", ours: true}
ROLL.SKILL: {kind: word, label: Skill of the roll, default: "(none)", ours: true}
ROLL.SENSE: {kind: word, label: Sense that the roll relies on, default: "(none)", ours: true}
ROLL.MAGICAL: {kind: flag, label: The roll is against magic, default: 0, ours: true}
SPELL.NAME: {kind: word, label: Spell, default: "(none)", ours: true}
SPELL.SCHOOL: {kind: word, label: School of the spell, default: "(none)", ours: true}
SPELL.LEVEL: {kind: number, label: Level of the spell, default: 0, ours: true}
