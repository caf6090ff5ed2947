game: p2v
name: Bog Lurker
level: 4
size: large
traits: [beast]
fight: 9
armor: 16
power: 17
fortitude: 9
reflex: 4
will: 5
hp: 70
speed: 5
modes: aquatic
skills: [athletics, stealth]
immune: poison
resist: {bludgeoning: 2d6}
weak: {fire: 5}
features:
  - {name: Maw, strike: true, melee: 2, damage: 15, types: piercing, follow-up: grabbed}
  - {name: Marsh Breath, cost: 2, uses: 2, area: {shape: cone, size: 4}, conditions: sickened, save: fortitude}
  - Reactive Strike
  - {name: Sink from View, cost: 1, text: "In deep water, it becomes invisible until it attacks."}
