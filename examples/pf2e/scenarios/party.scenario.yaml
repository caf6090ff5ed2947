format: 1
all-evaluated: true
cases:
  - name: Pip sneak attacks a foe who is off-guard
    creature: ../rogue.json
    situation: {target: ../bog-lurker.json, target-with: off-guard}
    expect:
      damage:rapier: {change: +3.5, modifiers: {sneak-attack: 1d6}}

  - name: and no other
    creature: ../rogue.json
    situation: {target: ../bog-lurker.json}
    expect:
      damage:rapier: {formula: 1d6+4 piercing, modifiers: {sneak-attack: predicate-failed}}

  - name: of two status penalties, Ombrel takes the worse
    creature: ../cleric.json
    situation: {with: [frightened=1, stupefied=2]}
    expect:
      spell-dc: {total: 15, modifiers: {frightened: {beaten-by: stupefied}}}
      fortitude: {change: -1}
