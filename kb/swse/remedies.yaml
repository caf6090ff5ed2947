# What can happen at a Saga table, how much it takes, and what cannot. docs/remedies.md describes the format.

changes:
  circumstance: {effort: 2, flags: [--option, "{option}"], text: "roll when {present}"}
  avoid: {effort: 2, flags: [--no-option, "{option}"], text: "roll when {absent}"}
  wear: {effort: 5, flags: [--equip, "{slug}"], text: "wear {kind} armor, such as {name}"}
  take-off: {effort: 5, flags: [--without, armor], text: "take off {name}"}
  track: {effort: 8, flags: [--with, "condition-step={number}"], text: "be at step {number} of the condition track"}
  hit-points: {effort: 9, flags: [--hp-percent, "{number}"], text: "be at {number}% of full hit points"}
  train: {effort: 20, flags: [--train, "{slug}=trained"], text: "become trained in {name}"}
  lose-trait: {effort: 21, flags: [--without, "{slug}"], text: "be rid of {name}"}
  give-up: {effort: 22, flags: [--without, "{slug}"], text: "give up the {kind} {name}, should the GM allow retraining"}
  level: {effort: 25, flags: [--at-level, "{number}"], text: "reach level {number}"}
  pick: {effort: 30, flags: [--with, "{name}"], text: "take the {kind} {name}, once its prerequisites are met"}

laws:
  question: the question itself says so
  bounds: it cannot go that far
  one-value: a quantity has one value at a time
  build: that is part of how {self} is built
  rising: levels are not lost, and only go so high
  item: that comes with the weapon

unknown:
  supplied: only a rule that {self} lacks would change that; try a feat or a talent with `--with`
  unsupposed: no flag supposes otherwise
  unvaried: the search does not try other values of that
  not-loaded: nothing in the packs that are loaded would do

options:
  - {match: ["context:*"], give: circumstance}
  - {match: ["trained:*"], give: train, law: build}
  - {match: ["feat:*", "talent:*"], give: pick, take: give-up, find: pick}
  - {match: ["armor:(worn|protective|light|medium|heavy)"], give: wear, take: take-off, find: armor}
  - {match: ["condition:*"], give: track, take: track, find: step}
  - {match: ["weapon:**"], law: item}
  - {match: ["(species|size|restricted|feat|talent):**"], law: build}
  - {match: ["**"], law: supplied}

quantities:
  - {match: [level], set: level, bounds: [1, 20], rises: true, law: rising}
  - {match: [hp-percent], set: hit-points, bounds: [0, 100]}

aliases: ["skill:trained", "weapon:proficient"]
levels: [level, heroic-level]
armors: [light, medium, heavy]
