# What every Pathfinder creature has.

attributes: {str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma}
attribute_range: [-5, 10]
boost_levels: [1, 5, 10, 15, 20]

ranks: [untrained, trained, expert, master, legendary]

saves: {fortitude: con, reflex: dex, will: wis}
skills:
  acrobatics: dex
  arcana: int
  athletics: str
  crafting: int
  deception: cha
  diplomacy: cha
  intimidation: cha
  medicine: wis
  nature: wis
  occultism: int
  performance: cha
  religion: wis
  society: int
  stealth: dex
  survival: wis
  thievery: dex

attack_categories: [unarmed, simple, martial, advanced]
defense_categories: [unarmored, light, medium, heavy, light-barding, heavy-barding]
speeds: [land, burrow, climb, fly, swim]
traditions: [arcane, divine, occult, primal]

# From smallest to largest; a size's number is its place here.
sizes: {tiny: tiny, sm: small, med: medium, lg: large, huge: huge, grg: gargantuan}

# The rank that innate spells have from a level on.
innate_rank: {level: 12, rank: 2}

# The traits that decide a creature's mode of being, strongest first. The rest are living.
modes: [undead, construct]
# Undead with this trait count as living.
always_living: eidolon

variants: [free-archetype, proficiency-without-level, automatic-bonus-progression]

# Loot, parties and armies are not evaluated.
actor_types: [character, npc, familiar, hazard, vehicle]
# These are no creatures: they have no attributes, Perception or Speeds.
object_types: [hazard, vehicle]

# Where a type of actor has other domains than domains.yaml lists.
own_domains:
  hazard: {save: ["{slug}", saving-throw, "{attribute}-based"]}
  vehicle: {save: ["{slug}", saving-throw, all]}
  familiar: {skill: ["{slug}", "{attribute}-based", skill-check, all]}

# What a trait in an NPC's stat block sets.
npc_trait_data:
  undead: {system.attributes.hp.negativeHealing: true}
  troop: {system.attributes.flanking.flankable: false}

# The change of level, by listed level.
adjusted_levels:
  elite: {usual: 1, -1: 2, 0: 2}
  weak: {usual: -1, 1: -2}

# A level bump adds a part of the Hit Points, but at least so many.
level_bump_hit_points: {part: 0.1, least: 10}

familiar:
  size: tiny
  traits: [minion]
  data:
    system.movement.speeds.land.base: 25
    system.attributes.reach.base: 0
    system.attributes.reach.manipulate: 0
    system.attributes.flanking.canFlank: false
  shares: [ac, fortitude, reflex, will]
  unshared_types: [status, circumstance]
  attack_domains: [all, check, attack, attack-roll]
