# An armored soldier, wounded enough to rage. Her species is in `examples/swse/packs`.
game: swse
name: Odra Kell
species: Basalt Strider
classes: {soldier: 7}
abilities: {str: 15, dex: 14, con: 14, int: 10, wis: 12, cha: 10}
trained: [endurance, initiative, mechanics]
feats: [Improved Defenses, Martial Arts I, Weapon Focus (Rifles), Weapon Proficiency (Advanced Melee Weapons)]
talents: [Armored Defense, Improved Armored Defense, Weapon Specialization (Rifles)]
armor: {name: Quarry Plate, type: medium, reflex: 8, fortitude: 2, max-dex: 2}
weapons:
  - Blaster Rifle
  - {name: Rock Maul, group: advanced-melee-weapons, damage: 2d8, damage-type: bludgeoning, two-handed: true}
hp: {max: 80, current: 35}
condition-step: 1
