# What a spell does when a card gives only its name, in the fields of a card's spell. The numbers are those of Path 2
# Victory's two spell lists. `text` holds what the fields cannot say.

current:
  bane: {rank: 1, cost: 2, area: {shape: emanation, size: 2}, conditions: rattled, save: will, sustain: 1}
  caustic-blast:
    {rank: 1, cantrip: true, cost: 2, ranged: 6, area: {shape: burst, size: 1}, damage: 5, types: acid,
     heighten: {every: 2, damage: 5}}
  cry-of-destruction: {rank: 1, cost: 2, area: {shape: cone, size: 3}, damage: 5, types: sonic, heighten: {damage: 5}}
  daze:
    {rank: 1, cantrip: true, cost: 2, ranged: 12, damage: 4, types: mental, save: will, on-save: half,
     heighten: {every: 2, damage: 4}, text: A critically failed save also slows.}
  electric-arc:
    {rank: 1, cantrip: true, cost: 2, ranged: 6, damage: 5, types: electricity, save: reflex, on-save: half,
     heighten: {every: 2, damage: 5}, text: One more creature may be targeted.}
  enfeeble: {rank: 1, cantrip: true, cost: 2, ranged: 6, conditions: rattled, save: fortitude}
  fear:
    {rank: 1, cost: 2, ranged: 6, push: 1, rider: {conditions: rattled, save: will},
     text: "From rank 3, it has as many as five targets."}
  fireball: &fireball
    {rank: 3, cost: 2, ranged: 20, area: {shape: burst, size: 3}, damage: 20, types: fire, save: reflex, on-save: half,
     heighten: {damage: 5}}
  frostbite: &frostbite
    {rank: 1, cantrip: true, cost: 2, ranged: 12, strike: true, damage: 5, types: cold,
     heighten: {every: 2, damage: 5}, text: A critical hit also encumbers.}
  grim-tendrils: &tendrils
    {rank: 1, cost: 2, area: {shape: line, size: 6}, damage: 5, types: void, save: fortitude, heighten: {damage: 5}}
  harm: &harm
    <<: &harming {damage: 5, types: void, save: fortitude, on-save: half, heighten: {damage: 5}}
    rank: 1
    cost: 1
    melee: 1
    forms:
      - &far-harm {<<: *harming, cost: 2, ranged: 6}
      - {<<: *harming, cost: 3, area: {shape: burst, size: 4}}
  heal: &heal
    rank: 1
    cost: 1
    melee: 1
    healing: 5
    heighten: {healing: 5}
    forms:
      - &far-heal {cost: 2, ranged: 6, healing: 10, heighten: {healing: 10}}
      - {cost: 3, area: {shape: burst, size: 4}, healing: 5, heighten: {healing: 5}}
  ignition: &ignition
    {rank: 1, cantrip: true, cost: 2, melee: 1, ranged: 6, strike: true, damage: 5, types: fire,
     heighten: {every: 2, damage: 5}}
  laughing-fit:
    {rank: 2, cost: 2, ranged: 6, conditions: slowed, save: will,
     text: It works only on the living. A critically failed save also knocks prone.}
  lightning-bolt:
    {rank: 3, cost: 2, area: {shape: line, size: 12}, damage: 25, types: electricity, save: reflex, on-save: half,
     heighten: {damage: 5}}
  puff-of-poison:
    {rank: 1, cantrip: true, cost: 2, melee: 1, damage: 5, types: poison, save: fortitude, on-save: half,
     heighten: {every: 2, damage: 5}}
  sleep:
    {rank: 1, cost: 2, ranged: 6, area: {shape: burst, size: 1}, conditions: stunned, save: will,
     text: "A sleeper wakes if it is attacked or hurt. From rank 4, it is also knocked prone."}
  tangle-vine: &vine
    {rank: 1, cantrip: true, cost: 2, ranged: 6, strike: true, conditions: encumbered,
     text: A critical hit immobilizes.}
  thunderstrike:
    {rank: 1, cost: 2, melee: 1, damage: 10, types: [electricity, sonic], save: reflex, on-save: half,
     heighten: {damage: 10}}

# For the published cards of the older edition. Where this list is silent, the current one holds.
legacy:
  acid-splash:
    {rank: 1, cantrip: true, cost: 2, ranged: 6, strike: true, damage: 5, types: acid, heighten: {every: 2, damage: 5}}
  chill-touch:
    {rank: 1, cantrip: true, cost: 2, melee: 1, strike: true, damage: 5, types: void, heighten: {every: 2, damage: 5},
     text: An undead target becomes off-guard.}
  cone-of-cold:
    {rank: 5, cost: 2, area: {shape: cone, size: 6}, damage: 40, types: cold, save: reflex, on-save: half,
     heighten: {damage: 5}}
  daze:
    {rank: 1, cantrip: true, cost: 2, ranged: 12, damage: 5, types: mental, save: will, on-save: half,
     heighten: {every: 2, damage: 5}, text: A critically failed save also stuns.}
  fireball: {<<: *fireball, area: {shape: burst, size: 4}}
  grim-tendrils: {<<: *tendrils, damage: 7, heighten: {damage: 7}}
  harm: {<<: *harm, forms: [*far-harm]}
  heal: {<<: *heal, forms: [*far-heal]}
  produce-flame: *ignition
  ray-of-frost: {<<: *frostbite, ranged: 24}
  shocking-grasp: {rank: 1, cost: 2, melee: 1, strike: true, damage: 13, types: electricity}
  tanglefoot: *vine
