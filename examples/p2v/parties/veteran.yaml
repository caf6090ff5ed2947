game: p2v
class: fighter
start: cards/ferry-guard.yaml
card:
  name: Ferry Sergeant
  level: 2
  alignment: lawful-neutral
  fight: 9
  armor: 16
  power: 13
  fortitude: 6
  reflex: 6
  will: 3
  hp: 35
  speed: 4
  skills: [athletics]
  features:
    - {name: Boat Hook, strike: true, damage: 8, types: piercing}
feats:
  - {name: Kip Up, level: 2}
injuries: [injured-leg]
scenarios:
  - {name: The toll bridge}
  - {name: Night crossing, eliminated: 3, injury: 1}
  - {name: The broken weir, eliminated: 4}
