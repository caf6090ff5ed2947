game: p2v
name: Otter Keeper
level: 3
alignment: neutral-good
fight: 7
armor: 15
power: 17
fortitude: 6
reflex: 7
will: 8
hp: 45
speed: 5
skills: [nature, survival]
features:
  - {name: Paddle, strike: true, damage: 8, types: bludgeoning}
  - {name: Commander, text: Starts with River Otter minion.}
