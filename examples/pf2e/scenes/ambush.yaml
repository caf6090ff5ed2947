# A bog lurker waits in the reeds by the ferry road. Every die is given, so the seed does not matter.
game: pf2e
creatures:
  torva: {file: ../fighter.json, side: party, at: [1, 1], hero-points: 1}
  pip: {file: ../rogue.json, side: party, at: [2, 3]}
  ombrel: {file: ../cleric.json, side: party, at: [0, 2]}
  lurker: {file: ../bog-lurker.json, side: bog, at: [6, 1], option: [terrain:swamp]}
terrain:
  - {kind: difficult, from: [6, 0], to: [7, 3]}
  - {kind: wall, from: [2, 0], to: [3, 0]}
obstacles:
  - {kind: concealment, from: [6, 0], to: [7, 3]}
events:
  - {hide: lurker, dice: [12], note: in the reeds}
  - {initiative: {using: {lurker: stealth}}, dice: [9, 8, 6, 12]}

  - {turn: lurker}
  - {strike: {by: lurker, target: torva, weapon: mud-clod}, dice: [14, 4, 3]}
  - {stride: {by: lurker, to: [3, 1]}}
  - {strike: {by: lurker, target: pip, weapon: tendril}, dice: [13, 4, 2]}
  - {turn: torva}
  - {stride: {by: torva, to: [2, 1]}}
  - {strike: {by: torva, target: lurker, weapon: longsword}, dice: [2, 5, 3]}
  - {reroll: torva, dice: [11]}
  - {raise-a-shield: torva}
  - {turn: pip}
  - {stride: {by: pip, to: [5, 2]}}
  - {strike: {by: pip, target: lurker, weapon: rapier}, dice: [9, 4, 3]}
  - {strike: {by: pip, target: lurker, weapon: rapier}, dice: [6]}
  - {turn: ombrel}
  - {cast: {by: ombrel, spell: divine-lance, target: lurker}, dice: [16, 2, 3]}
  - {stride: {by: ombrel, to: [1, 3]}}

  - {turn: lurker}
  - {strike: {by: lurker, target: pip, weapon: jaws}, dice: [18, 5, 4]}
  - {strike: {by: lurker, target: torva, weapon: jaws}, dice: [18, 5, 4]}
  - {shield-block: torva}
  - {turn: torva}
  - {demoralize: {by: torva, target: lurker}, dice: [12]}
  - {strike: {by: torva, target: lurker, weapon: longsword}, dice: [10, 6, 7]}
  - {strike: {by: torva, target: lurker, weapon: longsword}, dice: [4]}
  - {turn: ombrel}
  - {stride: {by: ombrel, to: [4, 3]}}
  - {cast: {by: ombrel, spell: heal, actions: 1, target: pip}, dice: [6]}

  - {turn: pip}
  - {stand: pip}
  - {interact: {by: pip, pick-up: rapier}}
  - {step: {by: pip, to: [5, 3]}}
  - {turn: lurker}
  - {stride: {by: lurker, to: [5, 0]}, note: back to the reeds}
  - {reactive-strike: {by: torva, target: lurker, weapon: longsword}, dice: [15, 5, 4]}
  - end-encounter
