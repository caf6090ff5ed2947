game: p2v
name: Ferry Watch
points: 100
alignment: lawful-good
creatures:
  - {card: cards/ferry-guard.yaml, count: 2, upgrades: [Arbalest]}
  - {card: cards/otter-keeper.yaml, hero-points: 1}
  - {card: cards/river-otter.yaml, minion-of: Otter Keeper}
