game: p2v
name: Hedge Scout
level: 2
alignment: neutral-good
size: small
traits: [halfling, humanoid]
fight: 8
armor: 16
power: 15
fortitude: 4
reflex: 9
will: 5
hp: 30
speed: 6
skills: [acrobatics, stealth, survival]
features:
  - {name: Sickle, strike: true, weapon: true, damage: 7, types: slashing}
  - name: Thorn Dart
    strike: true
    weapon: true
    ranged: 4
    long-range: 8
    damage: 5
    types: piercing
    rider: {damage: 5, types: poison, conditions: rattled, save: fortitude}
upgrades:
  - {name: Low Blow, extra-damage: {off-guard: 5}}
