# The data paths that rules read and write.

# Other spellings of an actor's paths, by prefix. The first match is replaced.
actor_aliases:
  flags.system: flags.pf2e
  level: system.details.level.value
  abilities: system.abilities
  attributes: system.attributes
  skills: system.skills
  saves: system.saves
  perception: system.perception
  hitPoints: system.attributes.hp
  classDCs: system.proficiencies.classDCs
  movement: system.movement
  crafting: system.crafting
  id: _id
  system.attributes.perception: system.perception
  system.attributes.speed.value: system.movement.speeds.land.base
  system.attributes.speed.total: system.movement.speeds.land.value

item_aliases:
  flags.system: flags.pf2e
  id: _id
  slug: system.slug
  level: system.level.value
  rank: system.level.value
  badge: system.badge
  description: system.description.value
  frequency: system.frequency
  acBonus: system.acBonus
  dexCap: system.dexCap
  hardness: system.hardness
  quantity: system.quantity
  group: system.group
  category: system.category
  baseType: system.baseItem

# What an actor has before any rule runs, where its file does not say.
actor_fallbacks:
  system.attributes.hardness.value: 0
  system.attributes.hp.negativeHealing: false
  system.attributes.hp.temp: 0
  system.pfs.reputation.EA: 0
  system.pfs.reputation.GA: 0
  system.pfs.reputation.HH: 0
  system.pfs.reputation.RO: 0
  system.pfs.reputation.VS: 0
  system.pfs.reputation.VW: 0

# What it has whatever its file says, since Foundry resets these on every preparation.
actor_defaults:
  flags.pf2e.favoredWeaponRank: 0
  inventory.bulk.encumberedAfterAddend: 0
  inventory.bulk.maxAddend: 0
  system.attributes.ancestryhp: 0
  system.attributes.classhp: 0
  system.attributes.dying.max: 4
  system.attributes.dying.recoveryDC: 10
  system.attributes.familiarAbilities.value: 0
  system.attributes.flanking.canFlank: true
  system.attributes.flanking.canGangUp: []
  system.attributes.flanking.flankable: true
  system.attributes.flanking.offGuardable: true
  system.attributes.hp.recoveryAddend: 0
  system.attributes.hp.recoveryMultiplier: 1
  system.attributes.hp.unrecoverable: 0
  system.attributes.shield.ac: 0
  system.attributes.shield.broken: false
  system.attributes.shield.destroyed: false
  system.attributes.shield.hardness: 0
  system.attributes.shield.raised: false
  system.build.languages.granted: []
  system.build.languages.max: 0
  system.details.ancestry.adopted: null
  system.details.ancestry.countsAs: []
  system.details.ancestry.versatile: null
  system.details.heritage.trait: null
  system.movement.terrain.difficult.ignored: []
  system.movement.terrain.greater.ignored: []
  system.resources.crafting.infusedReagents.max: 0
  system.resources.focus.max: 0
  system.resources.investiture.max: 10

# Paths that start from the creature's size, with a value for each size from tiny up.
actor_by_size:
  system.attributes.reach.base: [0, 5, 5, 5, 10, 15]
  system.attributes.reach.manipulate: [0, 5, 5, 5, 10, 15]

# Objects that exist on a prepared actor. A rule may write one or two steps below any of them.
actor_objects:
  - inventory.bulk
  - prototypeToken
  - system
  - system.abilities
  - system.attributes
  - system.attributes.hp
  - system.attributes.reach
  - system.build
  - system.crafting
  - system.crafting.entries
  - system.details
  - system.details.ancestry
  - system.movement
  - system.movement.speeds
  - system.movement.terrain
  - system.proficiencies
  - system.proficiencies.attacks
  - system.proficiencies.classDCs
  - system.proficiencies.defenses
  - system.resources
  - system.saves
  - system.skills
  - system.traits

# A formula that reads one of these when it is absent switches its rule off, and that is no fault.
optional: [actor.conditions., target.]

# The resources of the game itself, which no rule can define.
own_resources: [crafting, focus, hero-points, infused-reagents, investiture, mythic-points, resolve]
