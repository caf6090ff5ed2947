# A deva and two wolves against a drake. Every die is given, so the fight always goes the same way.
game: dnd5e
creatures:
  deva: {file: deva.yaml, side: party, at: [2, 0]}
  grey: {file: wolf.yaml, side: party, at: [3, 1]}
  ash: {file: wolf.yaml, side: party, at: [0, 4]}
  drake: {file: drake.yaml, side: foes, at: [0, 0]}
events:
  - turn: deva
  - {strike: {by: deva, target: drake}, dice: [12, 3, 4, 4, 5, 5]}   # Angelic Weapons cracks its scales,
  - {strike: {by: deva, target: drake}, dice: [6, 2, 1, 2, 3, 4]}    # so a 14 hits
  - {use: {by: drake, feature: tail-lash, target: deva}, dice: [15, 6]}
  - turn: drake
  - {use: {by: drake, feature: cinder-breath, toward: deva}, dice: [14, 6, 5, 4, 3]}
  - turn: ash
  - {move: {by: ash, to: [0, 2]}}
  - {strike: {by: ash, target: drake}, dice: [4, 17, 3, 3]}          # Pack Tactics, with the deva beside it
  - {turn: drake, dice: [5]}                                         # its breath recharges
  - {use: {by: drake, feature: cinder-breath, toward: ash}, dice: [18, 1, 2, 3]}
  - turn: deva
  - {strike: {by: deva, target: drake}, dice: [20, 6, 6, 5, 5, 5, 5, 5, 5, 5, 5]}
