# The game's own arithmetic, as rules. docs/saga.md describes the format.

# Defenses

- {type: statisticModifier, id: heroic-level, label: Heroic level, statistic: [fortitude, will],
   value: "@heroic-level"}
- {type: statisticModifier, id: heroic-level, label: Heroic level, statistic: reflex, bonusType: level or armor,
   value: "@heroic-level", when: "not armor:protective"}
- {type: statisticModifier, id: armor, label: Armor, statistic: reflex, bonusType: level or armor,
   value: "@armor.reflex + @armor-bonus-increase", onlyIf: "armor:protective"}
- {type: statisticModifier, id: armor-equipment, label: Armor, statistic: fortitude, bonusType: equipment,
   value: "@armor.fortitude", when: "armor:proficient"}
- {type: statisticModifier, id: armor-equipment, label: Armor, statistic: perception, bonusType: equipment,
   value: "@armor.perception", when: "armor:proficient"}

- {type: statisticModifier, id: dex, label: Dexterity, statistic: reflex, bonusType: ability,
   value: "min(@dex, @armor.max-dex)", onlyIf: "not context:flat-footed"}
- {type: statisticModifier, id: dex, label: "Dexterity, flat-footed", statistic: reflex, bonusType: ability,
   value: "min(@dex, 0)", onlyIf: ["context:flat-footed", "not condition:helpless"]}
- {type: statisticModifier, id: dex, label: "Dexterity, helpless", statistic: reflex, bonusType: ability,
   value: -5, onlyIf: "condition:helpless"}
- {type: statisticModifier, id: con, label: Constitution, statistic: fortitude, bonusType: ability, value: "@con",
   onlyIf: "not species:droid"}
- {type: statisticModifier, id: str, label: Strength, statistic: fortitude, bonusType: ability, value: "@str",
   onlyIf: "species:droid"}
- {type: statisticModifier, id: wis, label: Wisdom, statistic: [will, wis-skills], bonusType: ability, value: "@wis"}

- {type: statisticModifier, id: fortitude, label: Fortitude Defense, statistic: damage-threshold, bonusType: base,
   value: "@fortitude"}

# Skills

- {type: statisticModifier, id: half-level, label: Half level, statistic: skills, value: "floor(@level / 2)"}
- {type: statisticModifier, id: trained, label: Trained, statistic: skills, value: 5, onlyIf: "skill:trained"}
- {type: statisticModifier, id: str, label: Strength, statistic: [str-skills, grapple], bonusType: ability,
   value: "@str"}
- {type: statisticModifier, id: dex, label: Dexterity, statistic: [dex-skills, grapple], bonusType: ability,
   value: "@dex"}
- {type: statisticModifier, id: con, label: Constitution, statistic: con-skills, bonusType: ability, value: "@con"}
- {type: statisticModifier, id: int, label: Intelligence, statistic: int-skills, bonusType: ability, value: "@int"}
- {type: statisticModifier, id: cha, label: Charisma, statistic: cha-skills, bonusType: ability, value: "@cha"}

# Attacks and damage

- {type: statisticModifier, id: base-attack, label: Base attack, statistic: [attack, grapple], bonusType: base,
   value: "@base-attack"}
- {type: statisticModifier, id: str, label: Strength, statistic: attack, bonusType: ability, value: "@str",
   onlyIf: "weapon:uses:str"}
- {type: statisticModifier, id: dex, label: Dexterity, statistic: attack, bonusType: ability, value: "@dex",
   onlyIf: "weapon:uses:dex"}
- {type: statisticModifier, id: not-proficient, label: Not proficient, statistic: attack, value: -5,
   onlyIf: "not weapon:proficient"}

- {type: statisticModifier, id: half-level, label: Half heroic level, statistic: damage,
   value: "floor(@heroic-level / 2)"}
- {type: statisticModifier, id: str, label: Strength, statistic: damage, bonusType: ability, value: "@str",
   onlyIf: ["weapon:adds:str", "not weapon:two-handed"]}
- {type: statisticModifier, id: str, label: "Strength, two-handed", statistic: damage, bonusType: ability,
   value: "max(@str, 2 * @str)", onlyIf: "weapon:two-handed"}

# Armor and the condition track

- {type: setOption, option: "armor:proficient", when: ["armor:light", "feat:armor-proficiency-light"]}
- {type: setOption, option: "armor:proficient", when: ["armor:medium", "feat:armor-proficiency-medium"]}
- {type: setOption, option: "armor:proficient", when: ["armor:heavy", "feat:armor-proficiency-heavy"]}

- {type: statisticModifier, id: armor-check-penalty, label: Armor check penalty, value: "@armor.penalty",
   statistic: [attack, acrobatics, climb, endurance, initiative, jump, stealth, swim], onlyIf: "not armor:proficient"}
- {type: statisticModifier, id: armor-speed-penalty, label: Armor, statistic: speeds, value: "-ceil(@subtotal / 4)",
   onlyIf: {type: OR, conditions: ["armor:medium", "armor:heavy"]}, when: "not ignore:armor-speed-penalty"}

- {type: statisticModifier, id: condition-track, label: Condition track, statistic: [defenses, attack, grapple, skills],
   value: "@condition-penalty"}
- {type: statisticModifier, id: condition-track, label: Condition track, statistic: speeds,
   value: "-ceil(@subtotal / 2)", onlyIf: "condition:half-speed"}
- {type: statisticModifier, id: condition-track, label: Helpless, statistic: speeds, value: "-@subtotal",
   onlyIf: "condition:helpless"}
