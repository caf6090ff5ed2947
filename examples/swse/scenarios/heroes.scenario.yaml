format: 1
packs: ../packs
creature: ../soldier.yaml
all-evaluated: true
cases:
  - name: Odra is wounded enough to rage
    expect:
      reflex: {total: 25, modifiers: {hide: +1}}
      attack:rock-maul: {total: 10, modifiers: {eruption: +1}}
      attack:blaster-rifle: {modifiers: {eruption: absent}}
      damage:rock-maul: 2d8+12 bludgeoning

  - name: a step down the condition track
    situation: {with: condition-step=2}
    expect:
      will: {change: -1}
      damage-threshold: {change: -1}

  - name: Tessik as written
    creature: ../scout.yaml
    expect:
      stealth: 20
      senses: [blindsense 6 squares]
      feats: {has: Skill Focus (Climb)}

  - name: Improved Defenses raises all three
    creature: ../scout.yaml
    situation: {with: Improved Defenses}
    expect: {reflex: {change: +1}, fortitude: {change: +1}, will: {change: +1}}
