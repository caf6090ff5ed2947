# What an alteration can change on an item.
#
# `kind` says how the value is read and applied, `types` which items have the property (absent: all),
# `least` and `most` bound the result, and `default` stands in where the item has no value.
# A number without a default is left alone on an item that has none. `option` is the prefix of an option that follows it.
# `shield` is where the creature keeps a copy for its held shield. Automatic Bonus Progression supersedes `fundamental`.

properties:
  ac-bonus: {kind: number, label: AC bonus, path: system.acBonus, types: [armor, shield], least: 0, shield: ac}
  area-size: {kind: number, label: area, path: system.area.value, types: [spell], least: 5, step: 5}
  badge-max: {kind: counter-limit, label: highest counter, path: system.badge.max, types: [effect]}
  badge-value: {kind: counter, label: value, path: system.badge.value, types: [condition, effect]}
  bulk: {kind: bulk, label: Bulk, path: system.bulk.value}
  capacity: {kind: number, label: capacity, path: system.bulk.capacity, paths: {weapon: system.ammo.capacity},
             types: [backpack, weapon], least: 0}
  category: {kind: text, label: category, path: system.category, types: [armor], choices: [light, medium, heavy]}
  check-penalty: {kind: number, label: check penalty, path: system.checkPenalty, types: [armor], most: 0}
  damage-dice-faces: {kind: die, label: damage die, types: [weapon]}
  damage-dice-number: {kind: dice, label: number of damage dice, path: system.damage.dice, types: [weapon]}
  damage-type: {kind: damage-type, label: damage type, types: [weapon]}
  defense-passive: {kind: text, label: targeted defense, path: system.defense.passive.statistic, types: [spell],
                    choices: [ac, fortitude-dc, reflex-dc, will-dc]}
  description: {kind: description, label: description}
  dex-cap: {kind: number, label: Dex cap, path: system.dexCap, types: [armor], least: 0}
  focus-point-cost: {kind: number, label: cost in Focus Points, path: system.cast.focusPoints, types: [spell],
                     least: 0, most: 3, default: 0, default_by_trait: {cantrip: 0, focus: 1}}
  frequency-max: {kind: number, label: number of uses, path: system.frequency.max, types: [action, feat], default: 1}
  frequency-per: {kind: ladder, label: interval between uses, path: system.frequency.per, types: [action, feat],
                  default: day, choices: [P1Y, P1M, P1W, day, PT24H, PT1H, PT10M, PT1M, round, turn],
                  words: {P1Y: a year, P1M: a month, P1W: a week, day: a day, PT24H: 24 hours, PT1H: an hour,
                          PT10M: 10 minutes, PT1M: a minute, round: a round, turn: a turn}}
  grade: {kind: ladder, label: grade, path: system.grade, types: [armor, shield, weapon], fundamental: true,
          choices: [commercial, tactical, advanced, superior, elite, ultimate, paragon]}
  group: {kind: text, label: group, path: system.group, types: [armor, weapon]}
  hardness: {kind: number, label: Hardness, path: system.hardness, least: 0, step: 1, default: 0, shield: hardness}
  hp-max: {kind: number, label: maximum of Hit Points, path: system.hp.max, least: 1, step: 1, default: 0, shield: hp.max}
  material-type: {kind: text, label: material, path: system.material.type, option: material}
  name: {kind: name, label: name, path: name}
  other-tags: {kind: flag, label: tag, option: tag}
  pd-recovery-dc: {kind: number, label: recovery DC, path: system.persistent.dc, types: [condition], least: 0,
                   default: 15, only: persistent-damage, phase: afterDerived}
  persistent-damage: {kind: persistent, label: damage, types: [condition], only: persistent-damage}
  range-increment: {kind: number, label: range increment, path: system.range, types: [weapon]}
  range-max: {kind: number, label: maximum range, path: system.maxRange, types: [weapon]}
  rarity: {kind: text, label: rarity, path: system.traits.rarity, option: rarity,
           choices: [common, uncommon, rare, unique]}
  runes-potency: {kind: rune, label: potency rune, path: system.runes.potency, types: [armor, weapon], least: 0, most: 4,
                  option: "rune:potency", magical: true, fundamental: true}
  runes-resilient: {kind: rune, label: resilient rune, path: system.runes.resilient, types: [armor], least: 0, most: 4,
                    option: "rune:resilient", fundamental: true}
  runes-striking: {kind: rune, label: striking rune, path: system.runes.striking, types: [weapon], least: 0, most: 4,
                   fundamental: true}
  speed-penalty: {kind: number, label: Speed penalty, path: system.speedPenalty, types: [armor, shield], most: 0}
  strength: {kind: number, label: Strength requirement, path: system.strength, types: [armor], least: -2}
  traits: {kind: trait, label: trait}

# AdjustStrike's properties. Those of the `damage` stage come after all others, so no definition sees them.
strike_properties:
  materials: {kind: flag, label: material, option: material, stage: damage}
  property-runes: {kind: property-rune, label: rune}
  range-increment: {kind: number, label: range increment, path: system.range, types: [weapon]}
  traits: {kind: action-trait, label: trait, stage: damage}
  weapon-traits: {kind: trait, label: trait}

# Striking and WeaponPotency name their weapons by a domain of the attack or the damage. Without its ending, a
# domain stands for these options; the first pattern that fits counts.
rune_selectors:
  endings: [attack-roll, attack, damage]
  patterns:
    "|strike|attack|all|check": []
    "(melee|ranged)(?:-strike)?": ["item:{0}"]
    "unarmed": ["item:category:unarmed"]
    "weapon": [{not: "item:category:unarmed"}]
    "(.+)-base(?:-type)?": ["item:base:{0}"]
    "(.+?)(?:-weapon)?-group": ["item:group:{0}"]
    "(.+)-tag": ["item:tag:{0}"]
    "(str|dex|con|int|wis|cha)(?:-based)?|untrained|trained|expert|master|legendary": null
    "(.+)": [{or: ["item:id:{0}", "item:slug:{0}", "item:base:{0}"]}]

die_sizes: [4, 6, 8, 10, 12]
