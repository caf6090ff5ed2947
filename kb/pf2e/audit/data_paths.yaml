# The data that a prepared actor or item has, as trees, in the spelling that tables/paths.yaml calls usual.
#
# `value` is a plain value, with nothing below it. `open` has anything below it. The key `*` stands for any name,
# and `<skills>` for each name of that list in tables/creature.yaml. A list is short for names that are all `open`.
# Foundry's objects have more than is listed here, unless they say `complete`.

actor:
  _id: value
  flags: open
  name: value
  signature: value
  size: value
  type: value
  uuid: value
  alliance: value
  hardness: value
  handsFree: value
  keyAttribute: value
  masterAbilityModifier: value
  modeOfBeing: value
  master: open
  armorClass: open
  classDC: open
  conditions: open
  heroPoints: open
  initiative: open
  prototypeToken: open
  rollOptions: open
  spellcasting: open
  traits: open
  inventory: {bulk: [encumberedAfterAddend, maxAddend, encumberedAfter, max, value], invested: open, coins: open}
  system:
    abilities: {complete: true, <attributes>: [mod, base, value, label, shortLabel]}
    attributes:
      ac: open
      adjustment: value
      ancestryhp: value
      classDC: open
      classhp: value
      classOrSpellDC: open
      spellDC: open
      doomed: [value, max]
      dying: [value, max, recoveryDC, recoveryMod]
      wounded: [value, max]
      emitsSound: value
      familiarAbilities: [value]
      flanking: [canFlank, canGangUp, flankable, offGuardable]
      handsFree: value
      hardness: open
      hp: [value, max, temp, sp, negativeHealing, recoveryAddend, recoveryMultiplier, unrecoverable, routThreshold,
           brokenThreshold]
      immunities: open
      resistances: open
      weaknesses: open
      polymorphed: value
      battleForm: value
      reach: [base, manipulate]
      shield: [ac, broken, brokenThreshold, destroyed, hardness, hp, icon, itemId, name, raised]
    build: {attributes: open, languages: [granted, max, value]}
    consumption: value
    crafting: {entries: open, formulas: open}
    details:
      alliance: value
      ancestry: [name, trait, adopted, versatile, countsAs]
      class: [name, trait]
      deities: open
      heritage: [name, trait]
      keyability: [value]
      languages: open
      level: [value, base]
      xp: open
    initiative: [statistic, tiebreakPriority, totalModifier, value]
    movement:
      speeds:
        complete: true
        <speeds>: &speed {complete: true, base: value, value: value, type: value, label: value, source: value,
                          breakdown: value, crawl: value, step: value, modifiers: open}
        travel: *speed
      terrain: open
    perception: [rank, mod, dc, value, totalModifier, senses, vision, attribute]
    pfs: open
    proficiencies:
      aliases: open
      attacks: {"*": [rank, value]}
      classDCs: {"*": [rank, attribute, primary, dc, mod, value, totalModifier, label]}
      defenses: {"*": [rank, value]}
      spellcasting: [rank]
    resources:
      crafting: {infusedReagents: [value, max]}
      focus: [value, max, cap]
      investiture: [value, max]
      heroPoints: [value, max]
      "*": [value, max]
    saves: {complete: true, <saves>: &statistic [rank, attribute, mod, base, dc, value, totalModifier, check, armor]}
    # Any other name may be a Lore's, or a skill that a module adds.
    skills: {<skills>: *statistic}
    traits: [value, rarity, size, naturalSize]

item:
  _id: value
  flags: open
  name: value
  img: value
  type: value
  uuid: value
  sourceId: value
  rarity: value
  size: value
  timesTaken: value
  value: value
  baseRank: value
  handsHeld: value
  attribute: value
  bulk: open
  traits: open
  grantedBy: open
  hitPoints: open
  range: open
  baseDamage: open
  spellcasting: open
  system:
    acBonus: value
    apex: open
    badge: [value, max, min, label, labels, type]
    baseItem: value
    bonus: open
    category: value
    context: open
    damage: open
    description: open
    dexCap: value
    duration: open
    equipped: open
    frequency: [value, max, per]
    group: value
    hardness: value
    hp: open
    level: [value, taken]
    material: open
    quantity: value
    runes: {complete: true, potency: value, striking: value, resilient: value, reinforcing: value, property: open,
            effects: open}
    slug: value
    splashDamage: open
    traits: open
    uses: open
    value: open

# What each root of a formula is. A rule has the others only on the rolls that they belong to.
roots: {actor: actor, target: actor, item: item, armor: item, weapon: item, spell: item, blast: item, melee: item}

# Steps that lead from one document to another.
leads_to:
  actor: {ancestry: item, background: item, class: item, deity: item, heldShield: item, heritage: item, wornArmor: item}
  item: {actor: actor, parent: actor, origin: actor}

# Paths of gear, which an item of any other type lacks.
of_gear: [system.runes, system.acBonus, system.dexCap, system.splashDamage, system.hardness, flags.pf2e.attackItemBonus]

# The actor's flags that the system sets itself.
system_flags: [rollOptions, trackedItems, favoredWeaponRank, freeCrafting, quickAlchemy, sheetTabs, showBasicUnarmed,
  disableABP, colorDarkvision, highestWeaponDamageDice, lootable]
