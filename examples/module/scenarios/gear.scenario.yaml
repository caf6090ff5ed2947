format: 1
creature: warden.yaml
packs: ..
all-evaluated: true
cases:
  - name: the charm sharpens the eyes and wards off fire
    situation: {with: wick-charm}
    expect:
      perception: {change: +1, modifiers: {wick-charm: {type: item, value: 1}}}
      resistances: [fire 2]

  - name: the charm grows with its wearer
    situation: {with: wick-charm, at-level: 2}
    expect:
      resistances: {has: fire 1}

  - name: oil burns on a blade, and not on an arrow
    situation: {with: burning-oil}
    expect:
      damage:longsword:
        formula: 1d8+4 slashing + 1d4 fire
        average: 11
        critical-average: 22
        modifiers: {burning-oil: {dice: 1d4, type: fire}}
      damage:shortbow: {change: 0, modifiers: {burning-oil: absent}}
      stealth: {change: -2}
