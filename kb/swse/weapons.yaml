# Common weapons, in the form that a character's file uses. `light` is for a Medium wielder.

- {name: Blaster Pistol, group: pistols, damage: 3d6, damage-type: energy}
- {name: Heavy Blaster Pistol, group: pistols, damage: 3d8, damage-type: energy}
- {name: Hold-Out Blaster, group: pistols, damage: 3d4, damage-type: energy}
- {name: Slugthrower Pistol, group: pistols, damage: 2d6, damage-type: piercing}
- {name: Blaster Carbine, group: rifles, damage: 3d8, damage-type: energy}
- {name: Blaster Rifle, group: rifles, damage: 3d8, damage-type: energy}
- {name: Heavy Blaster Rifle, group: rifles, damage: 3d10, damage-type: energy}
- {name: Blaster Cannon, group: heavy-weapons, damage: 3d12, damage-type: energy}
- {name: Lightsaber, group: lightsabers, damage: 2d8, damage-type: energy and slashing}
- {name: Short Lightsaber, group: lightsabers, damage: 2d6, damage-type: energy and slashing, light: true}
- {name: Vibrodagger, group: advanced-melee-weapons, damage: 2d4, damage-type: slashing or piercing, light: true}
- {name: Vibroblade, group: advanced-melee-weapons, damage: 2d6, damage-type: slashing or piercing, light: true}
- {name: Vibro-Ax, group: advanced-melee-weapons, damage: 2d10, damage-type: slashing, two-handed: true}
- {name: Knife, group: simple-weapons, damage: 1d4, damage-type: slashing or piercing, light: true}
- {name: Club, group: simple-weapons, damage: 1d6, damage-type: bludgeoning, light: true}
- {name: Spear, group: simple-weapons, damage: 1d8, damage-type: piercing}
