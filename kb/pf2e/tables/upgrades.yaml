# How documents of older versions of the system differ from today's.

# Fields that moved, by type of document: old path, new path. `physical` and `creature` stand for several types.
moved:
  any:
    traits.rarity.value: traits.rarity
  physical:
    potencyRune.value: runes.potency
    strikingRune.value: runes.striking
    resiliencyRune.value: runes.resilient
    preciousMaterial.value: material.type
    preciousMaterialGrade.value: material.grade
    weight.value: bulk.value
  armor:
    armor.value: acBonus
    dex.value: dexCap
    check.value: checkPenalty
    speed.value: speedPenalty
  consumable:
    consumableType.value: category
  feat:
    featType.value: category
  background:
    trainedLore: trainedSkills.lore
  spell:
    traditions.value: traits.traditions
    save.value: defense.save.statistic
    save.basic: defense.save.basic
  creature:
    attributes.initiative.statistic: initiative.statistic
    attributes.initiative.ability: initiative.statistic
    traits.languages.value: details.languages.value
    traits.traits.value: traits.value
  character:
    build.abilities: build.attributes
    attributes.perception.rank: perception.rank
  npc:
    attributes.perception.value: perception.mod

# The new value at a new path, by the old one.
values:
  runes.striking: {striking: 1, greaterStriking: 2, majorStriking: 3}
  runes.resilient: {resilient: 1, greaterResilient: 2, majorResilient: 3}
  bulk.value: {"-": 0, L: 0.1, l: 0.1, "0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5}
  defense.save.basic: {basic: true}

skills: {acr: acrobatics, arc: arcana, ath: athletics, cra: crafting, dec: deception, dip: diplomacy, itm: intimidation,
  med: medicine, nat: nature, occ: occultism, prf: performance, rel: religion, soc: society, ste: stealth, sur: survival,
  thi: thievery}

# Words that the remaster replaced, alone or as the end of an option.
words: {positive: vitality, negative: void, flat-footed: off-guard}
damage_types: {chaotic: spirit, evil: spirit, good: spirit, lawful: spirit, healing: untyped}

# Parts of rules, as patterns.
in_rules:
  '\bdata\.data\.': system.
  '^data\.': system.
  'system\.martial\.(?=light\b|medium|heavy\.|unarmored)': system.proficiencies.defenses.
  'system\.martial\.': system.proficiencies.attacks.
  'system\.proficiencies\.traditions\.(\w+|\{.*\})\.rank': system.proficiencies.spellcasting.rank
  'system\.traits\.languages\.value': system.build.languages.granted
  'system\.attributes\.bonusEncumbranceBulk': inventory.bulk.encumberedAfterAddend
  'system\.attributes\.bonusLimitBulk': inventory.bulk.maxAddend
  'flanking\.flatFootable': flanking.offGuardable
