game: p2v
name: Ferry Guard
level: 1
alignment: lawful-neutral
fight: 8
armor: 15
power: 13
fortitude: 6
reflex: 6
will: 3
hp: 20
speed: 5
skills: [athletics]
features:
  - {name: Boat Hook, strike: true, damage: 6, types: piercing}
upgrades:
  - {name: Arbalest, strike: true, ranged: 12, long-range: 24, once-per-turn: true, damage: 9, types: piercing}
