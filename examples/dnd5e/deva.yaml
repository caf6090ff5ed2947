# The figures are those of the SRD 5.1 (Wizards of the Coast, CC BY 4.0). Its spells and actions are left out.
game: dnd5e
name: deva
size: medium
type: celestial
cr: 10
proficiency: 4
ac: 17
hp: 136
speed: {walk: 30, fly: 90}
abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
saves: {wis: 9, cha: 9}
skills: {insight: 9, perception: 9}
senses: {darkvision: 120}
resistances: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
condition-immunities: [charmed, exhaustion, frightened]
attacks-per-action: 2
attacks:
  - {name: Mace, bonus: 8, damage: [{dice: 1d6+4, type: bludgeoning}]}
features:
  - {feature: angelic-weapons, variables: [4, 8]}
  - magic-resistance
