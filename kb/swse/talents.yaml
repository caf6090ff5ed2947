# What talents do to a character's numbers, in the format of feats.yaml.

# Armor and defenses

Armored Defense:
  rules:
    - &armored {type: statisticModifier, statistic: reflex, bonusType: level or armor, value: "@heroic-level",
       onlyIf: "armor:protective", when: "armor:proficient"}
Improved Armored Defense:
  rules: [{<<: *armored, value: "@heroic-level + floor((@armor.reflex + @armor-bonus-increase) / 2)"}]
Second Skin:
  rules: [{type: statisticModifier, statistic: [armor-bonus-increase, fortitude], value: 1, when: "armor:proficient"}]
Juggernaut:
  rules: [{type: setOption, option: "ignore:armor-speed-penalty", when: "armor:proficient"}]
Uncanny Dodge I:
  rules:
    - {type: statisticModifier, statistic: reflex, bonusType: ability, value: "min(@dex, @armor.max-dex)",
       onlyIf: "context:flat-footed", when: "not condition:helpless"}
    - {type: setOption, option: "ignore:loss-of-dodge-bonuses", when: "not condition:helpless"}
Idealist:
  rules: [{type: statisticModifier, statistic: will, bonusType: ability, value: "@cha"}]
Niman:
  rules: [{type: statisticModifier, statistic: [reflex, will], value: 1, when: "context:wielding-a-lightsaber"}]
Lightsaber Defense:
  repeatable: true
  rules: [{type: defenseModifier, defense: reflex, value: 1, context: {type: lightsaber-defense}}]
Resist the Dark Side:
  rules: [{type: statisticModifier, statistic: defenses, value: 5, bonusType: force, when: "context:dark-side"}]
Jedi Hunter:
  rules:
    - {type: statisticModifier, statistic: [fortitude, will], value: 1, bonusType: insight, when: "context:force-user"}
    - {type: extraDice, when: "context:force-user"}
Long Stride:
  rules: [{type: statisticModifier, statistic: speeds, value: 2, when: ["not armor:medium", "not armor:heavy"]}]

# Attacks

Weapon Specialization: &specialization
  choice: weapon group
  rules: [{type: statisticModifier, statistic: damage, value: 2, when: "weapon:is:{choice}"}]
Greater Weapon Specialization: *specialization
Greater Weapon Focus:
  choice: weapon group
  rules: [{type: statisticModifier, statistic: attack, value: 1, when: "weapon:is:{choice}"}]
Melee Smash:
  rules: [{type: damageModifier, attackType: melee, target: damageRoll, value: 1}]
Sneak Attack:
  repeatable: true
  rules: [{type: extraDice, faces: 6, when: "context:target-flat-footed"}]
Ataru:
  rules:
    - &nimble {type: statisticModifier, statistic: melee-damage, bonusType: ability, value: "@dex",
       onlyIf: "not weapon:two-handed", when: "weapon:is:lightsabers"}
    - &nimble-two-handed {<<: *nimble, value: "2 * @dex", onlyIf: "weapon:two-handed"}
Master of Elegance:
  rules: [{<<: *nimble, when: "weapon:light"}, {<<: *nimble-two-handed, when: "weapon:light"}]

# One skill in place of another, where that is better

Force Persuasion:
  rules:
    - &instead {type: statisticModifier, statistic: persuasion, value: "max(0, @use-the-force - @subtotal)",
       description: Use the Force in its place}
Force Deception: {rules: [{<<: *instead, statistic: deception}]}
Force Perception: {rules: [{<<: *instead, statistic: perception}]}
Force Pilot: {rules: [{<<: *instead, statistic: pilot}]}
Force Intuition: {rules: [{<<: *instead, statistic: initiative}]}
Force Treatment: {rules: [{<<: *instead, statistic: treat-injury}]}
Watchful Step:
  rules:
    - {<<: *instead, statistic: initiative, value: "max(0, @perception - @subtotal)", description: Perception in its place}

# Rerolls

Acute Senses:
  rules: [{type: reroll, triggeredBy: {type: skillCheck, skillId: perception}, outcome: mustAccept}]
Improved Initiative:
  rules: [{type: reroll, triggeredBy: {type: initiative}, outcome: mustAccept}]
Improved Stealth:
  rules: [{type: reroll, triggeredBy: {type: skillCheck, skillId: stealth}, outcome: mustAccept}]
