# Two wardens and a poacher's band meet in a marsh, over a book and a rare flower.
game: p2v
name: The Drowned Library
points: 70
creatures:
  adept: {file: ember-adept.yaml, side: wardens}
  scout: {file: hedge-scout.yaml, side: wardens}
  lurker: {file: bog-lurker.yaml, side: marsh}
  poacher: {file: hedge-scout.yaml, side: marsh}
terrain:
  - {kind: mud, from: [13, 4], to: [16, 6]}
  - {kind: wall, from: [7, 11], to: [10, 11]}
events:
  - {roll-for-objectives: true, dice: [2, 1]}
  - {place-objective: {side: wardens, kind: book, at: [9, 6]}, dice: 1}
  - {place-objective: {side: marsh, kind: exotic-flower, at: [14, 11]}, dice: 3}
  - {roll-for-zones: true, dice: [15, 8]}
  - {choose-zone: {side: wardens, zone: top-left}}
  - {deploy: {by: adept, at: [4, 2]}}
  - {deploy: {by: scout, at: [3, 3]}}
  - {choose-zone: {side: marsh, zone: bottom-right}}
  - {deploy: {by: lurker, at: [19, 15]}}
  - {deploy: {by: poacher, at: [21, 13]}}
  - {initiative: true, dice: [5, 2]}

  # Round 1: each side makes for the nearer objective.
  - {turn: adept}
  - {stride: {by: adept, to: [8, 5]}}
  - {claim: {by: adept, objective: book, skill: arcana}, dice: 11}
  - {turn: poacher}
  - {stride: {by: poacher, to: [15, 12]}}
  - {claim: {by: poacher, objective: exotic-flower, skill: survival}, dice: 12}
  - {turn: scout}
  - {stride: {by: scout, to: [11, 9], times: 2}}
  - {turn: lurker}
  - {stride: {by: lurker, to: [12, 13], times: 2}}
  - end-round

  # Round 2: the scout takes the flower, and pays for it.
  - {turn: poacher}
  - {strike: {by: poacher, target: scout, weapon: thorn-dart}, dice: 3}
  - {turn: scout}
  - {stride: {by: scout, to: [14, 10]}}
  - {claim: {by: scout, objective: exotic-flower, skill: survival}, dice: 14}
  - {turn: lurker}
  - {stride: {by: lurker, to: [12, 10]}}
  - {strike: {by: lurker, target: scout}, dice: 12}
  - {turn: adept}
  - {stride: {by: adept, to: [11, 9]}}
  - {strike: {by: adept, target: lurker}, dice: [14, 2, 5]}
  - end-round

  # Round 3: fire for the lurker, and the scout falls.
  - {turn: adept}
  - {cast: {by: adept, spell: cinder-fan, at: [11, 12]}, dice: 2}
  - {turn: lurker}
  - {strike: {by: lurker, target: scout}, dice: 10}
  - {turn: scout}
  - {turn: poacher, dice: 2}
  - {claim: {by: poacher, objective: exotic-flower, skill: survival}, dice: 13}
  - end-round

  # Round 4: the players agree that it is the last.
  - {turn: poacher}
  - {turn: adept}
  - {strike: {by: adept, target: lurker}, dice: [15, 1, 2]}
  - {turn: lurker}
  - {end-turn: true, dice: 3}
  - end-game
