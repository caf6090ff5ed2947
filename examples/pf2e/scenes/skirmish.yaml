game: pf2e
creatures:
  torva: {file: ../fighter.json, side: party, at: [0, 0]}
  pip: {file: ../rogue.json, side: party, at: [5, 1]}
  lurker: {file: ../bog-lurker.json, side: bog, at: [3, 0]}
terrain:
  - {kind: difficult, from: [1, 0], to: [1, 1]}
events:
  - {turn: torva}
  - {strike: {by: torva, target: lurker, weapon: longsword}}
  - {stride: {by: torva, to: [2, 0]}}
  - {strike: {by: torva, target: lurker, weapon: longsword}, dice: [12, 3, 5]}
