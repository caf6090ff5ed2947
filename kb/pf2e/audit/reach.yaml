# The statistics that an audit knows without a creature, built from the lists of tables/domains.yaml.
# `from` names the lists, `parts` fills them in, and `each` repeats the statistic for a table of tables/creature.yaml.
# `more` are further domains, and `values` narrows those of a part.
# A statistic is `pretested` unless Foundry evicts namesakes before it tests predicates.
# Witnesses prefer early ones, which every character has.
statistics:
  - {name: ac, from: [statistics.ac, uses.ac], pretested: false}
  - {name: "{slug}", each: saves, from: [statistics.save, uses.check]}
  - {name: perception, from: [statistics.perception, uses.check], parts: {slug: perception}}
  - {name: "{slug}", each: skills, from: [statistics.skill, uses.check]}
  - {name: attack, from: [statistics.strike, strike.tag, strike.rank, strike.attribute], pretested: false,
     values: &physical {attribute: [str, dex]}}
  - {name: damage, from: [statistics.strike-damage, strike.damage-rank, strike.damage-attribute], values: *physical}
  - {name: hp, from: [statistics.hp, statistics.hp-per-level]}
  - {name: "{slug}-speed", each: speeds, from: [statistics.speed], more: ["{slug}-speed"]}
  - {name: initiative, from: [statistics.perception, uses.initiative], parts: {slug: perception}}
  - {name: "{slug}-dc", each: saves, from: [statistics.save, uses.dc]}
  - {name: perception-dc, from: [statistics.perception, uses.dc], parts: {slug: perception}}
  - {name: "{slug}-dc", each: skills, from: [statistics.skill, uses.dc]}
  - {name: "initiative:{slug}", each: skills, from: [statistics.skill, uses.initiative]}
  - {name: class-dc, from: [statistics.class-dc, uses.dc], parts: {slug: ""}}
  - {name: spell-attack, from: [statistics.spellcasting, uses.spell-attack]}
  - {name: spell-dc, from: [statistics.spellcasting, uses.spell-dc]}
  - {name: lore, from: [statistics.lore, uses.check], parts: {slug: "{topic}-lore"}}
  - {name: spell-damage, from: [statistics.spell-damage, statistics.attack-spell-damage],
     parts: {kind: damage, statistic: ""}}
  - {name: spell-healing, from: [statistics.spell-damage], parts: {kind: healing, statistic: ""}}
  - {name: inline-damage, from: [statistics.inline-damage], parts: {kind: damage}}
  - {name: inline-healing, from: [statistics.inline-damage], parts: {kind: healing}}
  - {name: inline-dc, from: [statistics.inline-dc]}
  - {name: healing-received, more: [healing-received]}
  - {name: "attack:elemental-blast", more: [all, check, attack, attack-roll, impulse-attack-roll]}
  - {name: "damage:elemental-blast", more: [damage, attack-damage, impulse-damage, elemental-blast-damage]}

# The parts with few values, besides attributes, ranks and traditions.
values:
  kind: [weapon, unarmed]
  reach: [melee, ranged]
# These name a weapon, so two of them that differ are taken for two weapons.
weapon_names: [id, slug, base, own_base]

# What a witness rolls: the first sample with all the parts that its selectors name.
weapons:
  - {slug: longsword, group: sword, kind: weapon, reach: melee, attribute: str}
  - {slug: unarmed, group: brawling, kind: unarmed, reach: melee, built_in: true}
  - {slug: shortbow, group: bow, kind: weapon, reach: ranged, attribute: dex}
  - {slug: crossbow, group: crossbow, kind: weapon, reach: ranged}
  - {slug: flintlock-pistol, group: firearm, kind: weapon, reach: ranged}
  - {slug: sling, group: sling, kind: weapon, reach: ranged}
  - {slug: club, group: club, kind: weapon, reach: melee}
  - {slug: dagger, group: knife, kind: weapon, reach: melee}
  - {slug: glaive, group: polearm, kind: weapon, reach: melee}
  - {slug: spear, group: spear, kind: weapon, reach: melee}
spells: {spell-damage: fireball, spell-healing: heal}
lore: sailing
# The paths that have a value on any character. A witness lists the others that it reads as needs.
always_there:
  - '(actor|item)\.(system\.)?(details\.)?level(\.value)?'
  - '(weapon|spell)\..*'
  - 'item\.(_?id|slug|name)'
  - 'item\.(system\.)?(badge|runes)\..*'
  - 'item\.flags\.\w+\.rulesSelections\..*'
  - 'actor\.(system\.)?(abilities|skills|saves)\..*'
