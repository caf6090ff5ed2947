game: p2v
name: River Otter
level: 0
alignment: true-neutral
fight: 6
armor: 15
power: 14
fortitude: 4
reflex: 7
will: 3
hp: 15
speed: 6
size: small
modes: aquatic
features:
  - {name: Bite, strike: true, damage: 4, types: piercing}
  - {name: Minion, text: It acts on the turn of its commander.}
