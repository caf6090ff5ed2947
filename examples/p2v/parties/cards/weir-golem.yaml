game: p2v
name: Weir Golem
level: 6
alignment: true-neutral
fight: 11
armor: 18
power: 19
fortitude: 11
reflex: 3
will: 5
hp: 130
speed: 4
size: large
traits: [construct]
features:
  - {name: Sluice Gate, strike: true, damage: 20, types: bludgeoning}
