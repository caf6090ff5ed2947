# The game's own rules for a weapon's traits, runes and group, as rule elements, by the option that says it has one.
# A rule's selector is `strike-damage` and its slug that of the trait or rune, unless it gives others.
# In a trait that ends in `-N`, DICE and FACES stand for the numbers of the trait: deadly-2d8.

trait:two-hand-N:
  - {key: DamageAlteration, selectors: strike-damage, slug: base, property: dice-faces, mode: upgrade, value: FACES,
     predicate: ["item:hands-held:2"]}
trait:deadly-N:
  - {key: DamageDice, critical: true, diceNumber: "DICE * max(1, @weapon.system.runes.striking)", dieSize: dFACES}
trait:fatal-N:
  - {key: DamageDice, critical: true, diceNumber: 1, dieSize: dFACES, override: {dieSize: dFACES}}
trait:scatter-N:
  - {key: FlatModifier, damageCategory: splash, value: "@weapon.system.damage.dice"}
trait:backstabber:
  - {key: FlatModifier, damageCategory: precision, value: "ternary(gte(@weapon.system.runes.potency, 3), 2, 1)",
     predicate: ["target:condition:off-guard"]}
trait:kickback:
  - {key: FlatModifier, value: 1, onlyIf: ["self:type:character"]}
trait:tearing:
  - {key: FlatModifier, damageType: bleed, value: "ternary(gte(@weapon.system.runes.striking, 2), 2, 1)"}
trait:venomous:
  - {key: FlatModifier, damageType: poison, damageCategory: persistent,
     value: "ternary(gte(@weapon.system.runes.striking, 2), 2, 1)"}
# These depend on the turn's earlier attacks, which only the player knows.
trait:forceful:
  - {key: FlatModifier, slug: forceful-second, type: circumstance, value: "@weapon.system.damage.dice",
     predicate: [forceful-bonus]}
  - {key: FlatModifier, slug: forceful-third, type: circumstance, value: "2 * @weapon.system.damage.dice",
     onlyIf: ["map:increases:2"], predicate: [forceful-bonus]}
trait:twin:
  - {key: FlatModifier, type: circumstance, value: "@weapon.system.damage.dice", predicate: [twin-bonus]}

flanking:
  - {key: EphemeralEffect, uuid: Compendium.pf2e.conditionitems.Item.Off-Guard, predicate: ["self:flanking", "item:melee"],
     selectors: [strike-attack-roll, spell-attack-roll, strike-damage, attack-spell-damage]}

critical-specialization:knife:
  - &bleed {key: DamageDice, critical: true, diceNumber: 1, dieSize: d6, damageType: bleed,
     predicate: ["critical-specialization:usual"]}
  - &deeper {key: FlatModifier, critical: true, type: item, damageType: bleed,
     value: "@weapon.flags.pf2e.attackItemBonus", predicate: ["critical-specialization:usual"]}
critical-specialization:dart:
  - *bleed
  - {<<: *bleed, onlyIf: ["item:rune:property:grievous"]}
  - *deeper
critical-specialization:crossbow: [{<<: *bleed, dieSize: d8}, *deeper]
critical-specialization:pick:
  - &pick {key: FlatModifier, critical: true, value: "2 * @weapon.system.damage.dice",
     predicate: ["critical-specialization:usual"]}
  - {<<: *pick, slug: grievous, onlyIf: ["item:rune:property:grievous"]}

rune:property:ashen:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: fire, category: persistent}
rune:property:astral:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: spirit}
rune:property:bane:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, predicate: [bane]}
rune:property:brilliant:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: fire}
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: spirit, predicate: ["target:trait:fiend"]}
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: vitality, predicate: ["target:mode:undead"]}
rune:property:corrosive:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: acid}
rune:property:decaying:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: void}
  - {key: DamageDice, diceNumber: 2, dieSize: d4, damageType: void, category: persistent, critical: true}
rune:property:disrupting:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: vitality, category: persistent, predicate: ["target:mode:undead"]}
rune:property:flaming:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: fire}
  - {key: DamageDice, diceNumber: 1, dieSize: d10, damageType: fire, category: persistent, critical: true}
rune:property:frost:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: cold}
rune:property:greater-ashen:
  - {key: DamageDice, diceNumber: 1, dieSize: d8, damageType: fire, category: persistent}
rune:property:greater-astral:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: spirit}
rune:property:greater-brilliant:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: fire}
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: spirit, predicate: ["target:trait:fiend"]}
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: vitality, predicate: ["target:mode:undead"]}
rune:property:greater-corrosive:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: acid}
rune:property:greater-decaying:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: void}
  - {key: DamageDice, diceNumber: 4, dieSize: d4, damageType: void, category: persistent, critical: true}
rune:property:greater-disrupting:
  - {key: DamageDice, diceNumber: 2, dieSize: d6, damageType: vitality, category: persistent, predicate: ["target:mode:undead"]}
rune:property:greater-flaming:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: fire}
  - {key: DamageDice, diceNumber: 2, dieSize: d10, damageType: fire, category: persistent, critical: true}
rune:property:greater-frost:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: cold}
rune:property:greater-impactful:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: force}
rune:property:greater-shock:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: electricity}
rune:property:greater-thundering:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: sonic}
rune:property:greater-vitalizing:
  - {key: DamageDice, diceNumber: 2, dieSize: d6, damageType: vitality, category: persistent, predicate: ["target:mode:undead"]}
rune:property:holy:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: spirit, predicate: [{not: "target:trait:unholy"}]}
  - {key: DamageDice, diceNumber: 2, dieSize: d4, damageType: spirit, predicate: ["target:trait:unholy"]}
rune:property:impactful:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: force}
rune:property:keen:
  - {key: AdjustDegreeOfSuccess, selector: strike-attack-roll, adjustment: {success: one-degree-better},
     predicate: ["check:total:natural:19", {or: ["item:damage:type:slashing", "item:damage:type:piercing"]}]}
rune:property:nightmare:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: mental}
rune:property:serrating:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: slashing}
rune:property:shock:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: electricity}
rune:property:thundering:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: sonic}
rune:property:unholy:
  - {key: DamageDice, diceNumber: 1, dieSize: d4, damageType: spirit, predicate: [{not: "target:trait:holy"}]}
  - {key: DamageDice, diceNumber: 2, dieSize: d4, damageType: spirit, predicate: ["target:trait:holy"]}
rune:property:vitalizing:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: vitality, category: persistent, predicate: ["target:mode:undead"]}
rune:property:wounding:
  - {key: DamageDice, diceNumber: 1, dieSize: d6, damageType: bleed}
