game: p2v
name: Reed Cutthroat
level: -1
alignment: chaotic-evil
fight: 6
armor: 14
power: 13
fortitude: 2
reflex: 6
will: 2
hp: 8
speed: 6
skills: [stealth]
features:
  - {name: Sickle, strike: true, damage: 5, types: slashing}
