format: 1
creature: warden.yaml
packs: ..
situation: {with: keeper-of-the-flame}
all-evaluated: true
cases:
  - name: a lowered lantern gives nothing
    expect:
      will: {change: 0, modifiers: {keeper-of-the-flame: predicate-failed}}

  - name: a raised lantern helps attacks and Will
    situation: {option: lantern-raised}
    expect:
      attack:longsword: 13
      will: {change: +1}
      fortitude: {change: 0, modifiers: {keeper-of-the-flame: absent}}

  - name: heroism outshines it
    situation: {option: lantern-raised, with: heroism=6}
    expect:
      will:
        change: +2
        modifiers:
          keeper-of-the-flame: {verdict: outstacked, beaten-by: heroism}
