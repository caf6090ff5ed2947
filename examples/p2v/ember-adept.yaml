game: p2v
name: Ember Adept
level: 5
alignment: chaotic-good
traits: [human, humanoid]
fight: 7
armor: 15
power: 18
fortitude: 4
reflex: 6
will: 8
hp: 55
speed: 5
skills: [arcana, performance]
resist: {fire: 2d6}
features:
  - {name: Poker, strike: true, weapon: true, damage: 7, types: [bludgeoning, fire]}
caster: {tradition: arcane, rank: 3, slots: 3}
spells:
  - name: Cinder Fan
    rank: 1
    cost: 2
    area: {shape: cone, size: 3}
    damage: 15
    types: fire
    save: reflex
    on-save: half
    heighten: {every: 1, damage: 5}
  - {name: Warm Hands, rank: 1, cost: 1, melee: 1, healing: 5, heighten: {every: 2, healing: 5}}
