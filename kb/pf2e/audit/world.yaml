# What holds of Pathfinder's roll options whatever the creature. A name in braces stands for each of its spellings,
# `*` for any one segment, and `#` for a number.

spellings:
  creature: [self, target, origin]
  other: [target, origin]
  item: [item, parent]

# At most one option of a family is present. Its values are whole numbers within `bounds`, or the listed `words`.
families:
  - {prefix: "self:level", bounds: [-1, 30], always: true, law: a creature has one level}
  - {prefix: "{other}:level", bounds: [-1, 30], law: a creature has one level}
  - {prefix: "{creature}:size", bounds: [0, 5], law: a creature has one size}
  - {prefix: "{creature}:type", words: [character, npc, familiar, hazard, vehicle, army, party, loot],
     law: an actor is of one type}
  - {prefix: "{creature}:mode", words: [living, undead, construct, object], law: a creature has one mode of being}
  - {prefix: "{other}", words: [ally, enemy], law: no creature is both an ally and an enemy}
  - {prefix: "{other}:distance", bounds: [0, 100000], law: two creatures are one distance apart}
  - {prefix: "{other}:range-increment", bounds: [1, 100000], law: a target is in one range increment}
  - {prefix: "{creature}:condition:*", bounds: [0, 1000], law: only the highest value of a condition counts}
  - {prefix: "skill:*:rank", bounds: [0, 4], law: a proficiency has one rank}
  - {prefix: "save:*:rank", bounds: [0, 4], law: a proficiency has one rank}
  - {prefix: "attack:*:rank", bounds: [0, 4], law: a proficiency has one rank}
  - {prefix: "defense:*:rank", bounds: [0, 4], law: a proficiency has one rank}
  - {prefix: "perception:rank", bounds: [0, 4], law: a proficiency has one rank}
  - {prefix: "item:proficiency:rank", bounds: [0, 4], law: a proficiency has one rank}
  - {prefix: "proficiency", words: [untrained, trained, expert, master, legendary], law: a proficiency has one rank}
  - {prefix: "attribute:*:mod", bounds: [-10, 30], law: an attribute has one modifier}
  - {prefix: "hp-percent", bounds: [0, 100], law: a creature has one amount of Hit Points}
  - {prefix: "hp-remaining", bounds: [0, 100000], law: a creature has one amount of Hit Points}
  - {prefix: "hands-free", bounds: [0, 20], law: a creature has one number of free hands}
  - {prefix: "encounter:round", bounds: [0, 100000], law: an encounter is in one round}
  - {prefix: "map:increases", bounds: [0, 2], law: an attack takes one multiple attack penalty}
  - {prefix: "check:total", bounds: [-1000, 1000], law: a check has one total}
  - {prefix: "check:total:delta", bounds: [-1000, 1000], law: a check has one total}
  - {prefix: "check:total:natural", bounds: [1, 20], law: a check has one die result}
  - {prefix: "check:outcome", words: [critical-success, success, failure, critical-failure],
     law: a check has one outcome}
  - {prefix: "check:type", words: [skill, perception, saving-throw, attack-roll], law: a check is of one type}
  - {prefix: "class", words: ["*"], law: a character has one class}
  - {prefix: "action", law: a check is made for one action,
     words: [balance, climb, coerce, create-a-diversion, demoralize, disarm, feint, force-open, gather-information,
             grapple, hide, high-jump, impersonate, lie, long-jump, make-an-impression, pick-a-lock, recall-knowledge,
             reposition, request, seek, sense-motive, shove, sneak, steal, subsist, swim, track, treat-wounds, trip,
             tumble-through, administer-first-aid, command-an-animal, decipher-writing, identify-alchemy,
             identify-magic, sense-direction, squeeze, treat-disease, treat-poison]}
  - {prefix: "armor:category", words: ["*"], law: a creature wears one suit of armor}
  - {prefix: "armor:group", words: ["*"], law: a creature wears one suit of armor}
  - {prefix: "{item}:level", bounds: [-1, 100], law: an item has one level}
  - {prefix: "{item}:rank", bounds: [0, 10], law: a spell is cast at one rank}
  - {prefix: "{item}:hands-held", bounds: [0, 20], law: an item is held in one way}
  - {prefix: "{item}:damage:die:faces", bounds: [0, 100], law: a weapon has one damage die}
  - {prefix: "{item}:badge:value", bounds: [-100000, 100000], law: a badge has one value}
  - {prefix: "{item}:slug", words: ["*"], law: an item has one slug}
  - {prefix: "{item}:group", words: ["*"], law: an item is in one group}
  - {prefix: "{item}:category", words: ["*"], law: an item is in one category}
  - {prefix: "{item}:rarity", words: ["*"], law: an item has one rarity}
  - {prefix: "{item}:type", words: [action, armor, condition, consumable, effect, equipment, feat, shield, spell, weapon],
     law: an item is of one type}
  - {prefix: "{item}", words: [melee, ranged], law: an attack is either melee or ranged}

# Two names for one thing.
same:
  a creature has one size:
    "{creature}:size:tiny": "{creature}:size:0"
    "{creature}:size:small": "{creature}:size:1"
    "{creature}:size:medium": "{creature}:size:2"
    "{creature}:size:large": "{creature}:size:3"
    "{creature}:size:huge": "{creature}:size:4"
    "{creature}:size:gargantuan": "{creature}:size:5"

implies:
  only a condition that a creature has can have a value:
    "{creature}:condition:*:#": "{creature}:condition:*"
