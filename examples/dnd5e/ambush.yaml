# Two wolves surprise a traveller. Every die is given, so the fight always goes the same way.
game: dnd5e
creatures:
  mara:
    file:
      name: traveller
      hp: 12
      ac: 14
      abilities: {dex: 14}
      attacks: [{name: Shortsword, bonus: 4, damage: [{dice: 1d6+2, type: piercing}]}]
    side: party
    at: [0, 0]
    surprised: true
    death-saves: true
  grey: {file: wolf.yaml, side: pack, at: [4, 0]}
  ash: {file: wolf.yaml, side: pack, at: [0, 3]}
terrain:
  - {kind: difficult, from: [1, 0], to: [2, 1]}
events:
  - initiative: [grey, mara, ash]
  - turn: grey
  - move: {by: grey, to: [1, 0]}
  - {strike: {by: grey, target: mara}, dice: [11, 2, 3]}
  - turn: mara
  - strike: {by: mara, target: grey}
  - turn: ash
  - move: {by: ash, toward: mara}
  - {strike: {by: ash, target: mara}, dice: [3, 16, 4, 1]}
  - turn: grey
  - turn: mara
    dice: [14]
