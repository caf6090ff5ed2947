game: p2v
mode: solo
player: wardens
creatures:
  adept: {file: ember-adept.yaml, side: wardens, at: [0, 0]}
  scout: {file: hedge-scout.yaml, side: wardens, at: [1, 3], hp: 20}
  lurker:
    file: bog-lurker.yaml
    side: marsh
    at: [5, 1]
    prefers: {caster: true}
    gambits:
      - {roll: 1, phase: super-early, resist: {all: 2d6}}
      - {roll: [2, 3, 4], phase: early, do: Charge > Maw}
      - {roll: [5, 6], phase: late, do: Marsh Breath / Stride > Maw}
events:
  - {plan-round: {early: []}, dice: 3}
  - {turn: lurker}
  - {stride: {by: lurker, to: [2, 1]}}
  - {strike: {by: lurker, target: scout}}
  - {strike: {by: lurker, target: adept}, dice: 9}
