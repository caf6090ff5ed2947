# Torva, as Foundry exports her and as she is written by hand.
format: 1
creature: ../fighter.json
all-evaluated: true
cases:
  - name: as exported
    expect: &her-sheet
      ac: 23
      hp: 85
      land-speed: 20
      attack:longsword: 16
      damage:longsword: 2d8+4 slashing
      senses: [darkvision]

  - name: as written
    creature: ../torva.yaml
    expect: *her-sheet

  - name: a circumstance bonus and a circumstance penalty both count
    situation: {with: [prone, raise-a-shield]}
    expect:
      ac: {change: 0, modifiers: {off-guard: -2, raised-shield: +2}}

  - name: only the higher status bonus counts
    situation: {with: [bless, heroism=6]}
    expect:
      attack:longsword: {total: 18, modifiers: {bless: {verdict: outstacked, beaten-by: heroism}}}

  - name: a third attack
    situation: {nth-attack: 3}
    expect:
      attack:longsword: {change: -10}
      attack:clan-dagger: {change: -8}

  - name: disarmed
    situation: {without: longsword}
    expect:
      attack:longsword: absent
