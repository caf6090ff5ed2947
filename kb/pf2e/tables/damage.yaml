# Damage types by category.

categories:
  physical: [bleed, bludgeoning, piercing, slashing]
  energy: [acid, cold, electricity, fire, force, sonic, vitality, void]
other_types: [mental, poison, spirit, untyped]

faces: [4, 6, 8, 10, 12]

# What critical specialization does, by weapon group. rules/weapons.yaml has the damage.
specializations:
  axe: the weapon dice also hit a creature next to the target, if the attack beats its AC
  bomb: the splash reaches 10 feet
  bow: a target beside a surface is pinned to it, until it succeeds at a DC 10 Athletics check
  brawling: the target saves with Fortitude against the class DC, or is slowed 1
  club: the target is knocked up to 10 feet away
  crossbow: the target bleeds
  dart: the target bleeds
  firearm: the target saves with Fortitude against the class DC, or is stunned 1
  flail: the target saves with Reflex against the class DC, or falls prone
  hammer: the target saves with Fortitude against the class DC, or falls prone
  knife: the target bleeds
  pick: each weapon die deals 2 more damage
  polearm: the target is moved 5 feet
  shield: the target is knocked back 5 feet
  sling: the target saves with Fortitude against the class DC, or is stunned 1
  spear: the target is clumsy 1 until the start of the attacker's next turn
  sword: the target is off-guard until the start of the attacker's next turn

# The multiple attack penalty for the second attack, and the checks besides attack rolls that can take it.
attack_penalty: {usual: -5, agile: -4}
attack_actions: [attack, "action:disarm", "action:escape", "action:grapple", "action:reposition", "action:shove",
  "action:trip"]
range_penalty: {step: -2, increments: 6}

# The action that Foundry rolls as a kineticist's blast, where rules describe each element, and what it rolls with.
blast:
  action: elemental-blast
  path: flags.pf2e.kineticist.elementalBlast
  needs: kinetic-aura
  statistic: impulse
  attack_domains: [elemental-blast-attack-roll]
  damage_domains: [damage, attack-damage, impulse-damage, elemental-blast-damage]
