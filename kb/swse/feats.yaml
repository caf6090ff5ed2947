# What feats do to a character's numbers, as rules. A feat in the packs takes its rules from here, by name,
# unless it has rules of its own. `{choice}` is what follows the name in brackets.

# Proficiencies and the like, which other rules test.
Armor Proficiency: {choice: armor}
Weapon Proficiency: {choice: weapon group}
Exotic Weapon Proficiency: {choice: weapon}
Force Sensitivity: {}
# Species data grants this to mean "one more feat of your choice", which the file lists with the others.
Bonus Feat: {}

# Skills

Skill Training:
  choice: skill
  rules: [{type: setOption, option: "trained:{choice}"}]
Skill Focus:
  choice: skill
  rules: [{type: skillModifier, id: skill-focus, skillId: "{choice}", value: 5, bonusType: competence}]

# Defenses

Improved Defenses:
  rules: [{type: statisticModifier, statistic: defenses, value: 1}]
Great Fortitude:
  rules: [{type: defenseModifier, defense: fortitude, value: 2}]
Lightning Reflexes:
  rules: [{type: defenseModifier, defense: reflex, value: 2}]
Thick Skin:
  rules: [{type: defenseModifier, defense: fortitude, value: 2, bonusType: species}]
Dodge:
  rules: [{type: defenseModifier, defense: reflex, value: 1, bonusType: dodge, context: {type: dodge-target}}]
Mobility:
  rules: [{type: defenseModifier, defense: reflex, value: 5, bonusType: dodge, context: {type: attack-of-opportunity}}]
Poison Resistance:
  rules: [{type: defenseModifier, defense: fortitude, value: 5, context: {type: poison}}]
Unstoppable Force:
  rules:
    - {type: statisticModifier, statistic: [fortitude, will], value: 5, bonusType: insight, when: "context:use-the-force"}
Unwavering Resolve:
  rules:
    - {type: defenseModifier, defense: will, value: 5, bonusType: insight,
       when: {type: OR, conditions: ["context:deception", "context:persuasion"]}}
Predictive Defense:
  rules:
    - {type: statisticModifier, statistic: reflex, bonusType: ability, value: "min(@int, @armor.max-dex)",
       when: "not context:flat-footed"}
Resilient Strength:
  rules: [{type: statisticModifier, statistic: fortitude, bonusType: ability, value: "@str"}]
Force of Personality:
  rules: [{type: statisticModifier, statistic: will, bonusType: ability, value: "@cha"}]
Grand Army of the Republic Training:
  rules:
    - {type: statisticModifier, statistic: will, bonusType: equipment, value: "@armor.fortitude", when: "armor:proficient"}
Improved Damage Threshold:
  repeatable: true
  rules: [{type: statisticModifier, statistic: damage-threshold, value: 5}]
Fight Through Pain:
  rules: [{type: statisticModifier, statistic: damage-threshold, bonusType: base, value: "@will"}]
# The hit points in a character's file already count it.
Toughness: {}

Martial Arts I: &martial-arts
  rules:
    - {type: defenseModifier, defense: reflex, value: 1, bonusType: dodge}
    - {type: statisticModifier, statistic: unarmed-die-steps, value: 1}
Martial Arts II: *martial-arts
Martial Arts III: *martial-arts

# Attacks

Weapon Focus:
  choice: weapon group
  rules: [{type: statisticModifier, id: weapon-focus, statistic: attack, value: 1, when: "weapon:is:{choice}"}]
Weapon Finesse:
  rules:
    - {type: statisticModifier, statistic: melee-attack, bonusType: ability, value: "@dex",
       when: {type: OR, conditions: ["weapon:light", "weapon:is:lightsabers"]}}
Point-Blank Shot:
  rules: [{type: damageModifier, attackType: ranged, target: both, value: 1, context: {type: point-blank}}]
Careful Shot:
  rules: [{type: damageModifier, attackType: ranged, target: attackRoll, value: 1, context: {type: aim}}]
Deadeye:
  rules: [{type: extraDice, statistic: ranged-damage, when: ["context:aim", "not context:rapid-shot"]}]
Rapid Shot:
  rules:
    - {type: damageModifier, attackType: ranged, target: attackRoll, value: -2, context: {type: rapid-shot}}
    - {type: extraDice, statistic: ranged-damage, when: ["context:rapid-shot", "weapon:proficient"]}
Rapid Strike:
  rules:
    - {type: damageModifier, attackType: melee, target: attackRoll, value: -2, context: {type: rapid-strike}}
    - {type: extraDice, statistic: melee-damage, when: ["context:rapid-strike", "weapon:proficient"]}
Mighty Swing:
  rules: [{type: extraDice, statistic: melee-damage, when: ["context:mighty-swing", "not context:rapid-strike"]}]
Mighty Throw:
  rules: [{type: statisticModifier, statistic: ranged-attack, value: "@str", onlyIf: "weapon:thrown"}]
Powerful Charge:
  rules:
    - {type: damageModifier, attackType: melee, target: attackRoll, value: 2, context: {type: charge}}
    - {type: statisticModifier, statistic: melee-damage, value: "floor(@level / 2)", when: "context:charge"}
Dreadful Rage:
  rules:
    - {type: statisticModifier, statistic: [melee-attack, melee-damage], value: 5, bonusType: rage,
       when: {type: OR, conditions: ["rage:active", "context:raging"]}}

# Movement

Sure Climber:
  rules: [{type: movement, mode: climb, speed: 4}]
Increased Agility:
  rules: [{type: statisticModifier, statistic: [climb-speed, swim-speed], value: 2}]
