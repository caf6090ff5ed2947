# What `--option` can suppose, and what is so when a question says nothing.

# A relation is 0 unless this says otherwise: `opposed` between the creature and its target, `same` between one
# and itself, and `usual` for the rest. `sees` is worked out from sight.yaml.
relations:
  hostile: {opposed: 1, denied: "{0} is not hostile to {1}"}
  allied: {denied: "{0} is not allied to {1}"}
  approves: {denied: "{0} does not agree"}
  roll: {usual: 10}
  distance: {opposed: 5, same: 0, usual: 1000, is_mutual: true, step: 5}
  sees: {denied: "{0} cannot see {1}"}
  movedto: {step: 5}
  underspell: {denied: "{0} is not under {1}"}
  understand: {same: 1, is_mutual: true, denied: "{0} and {1} share no language"}
  bound: {denied: "{0} is not bound by {1}"}
  aware: {usual: 1, denied: "{0} is not aware of {1}"}
  webshare: {is_mutual: true, denied: "{0} and {1} are not in the same web"}
  carried: {denied: "{0} is not worn or carried by {1}"}
  in: {denied: "{0} is not in the {1}"}

# Circumstances that are neither attributes nor relations: what is said when each holds, and when it does not.
flags:
  any: [another creature is there, no other creature is there]
  advantage: [something else gives advantage, nothing else gives advantage]
  disadvantage: [something else gives disadvantage, nothing else gives disadvantage]

# Other names for one circumstance.
names:
  against: roll-class
  magical: roll-magical
  charge: movedto:self:target
  critical: damage-critical
  exhaustion: exhausted
  attack-advantage: advantage
  attack-disadvantage: disadvantage

# Words that stand for a whole circumstance, or for several.
words:
  ally-near-target:
    says: an ally is within 5 feet of the target
    sets: {"allied:any:self": 1, "allied:self:any": 1, "hostile:any:target": 1, "distance:any:target": 5}
  foe-nearby:
    says: another foe is within 5 feet
    sets: {"hostile:any:self": 1, "hostile:self:any": 1, "distance:any:self": 5}
  unseen: {says: the target cannot see it, sets: {"sees:target:self": 0}}
  sunlight: {says: both are in sunlight, sets: {lighting: sunlight, "target:lighting": sunlight}}
  dim-light: {says: both are in dim light, sets: {lighting: dim-light, "target:lighting": dim-light}}
  darkness: {says: both are in darkness, sets: {lighting: darkness, "target:lighting": darkness}}
  magical-darkness:
    says: both are in magical darkness
    sets: {lighting: magical-darkness, "target:lighting": magical-darkness}
  sight: {says: the roll relies on sight, sets: {roll-sense: sight}}
  hearing: {says: the roll relies on hearing, sets: {roll-sense: hearing}}
  smell: {says: the roll relies on smell, sets: {roll-sense: smell}}

# How a proof says that a flag is 1, and that it is 0. Any other is said by its name.
sayings:
  FLYING: ["{0} is flying", "{0} is not flying"]
  SURPRISED: ["{0} is surprised", "{0} is not surprised"]
  ROLL.MAGICAL: [the roll is against magic, the roll is not against magic]
  DAMAGE.CRITICAL: [the hit is critical, the hit is not critical]
  DAMAGE.MAGICAL: [the damage is magical, the damage is not magical]
  ATTACK.MELEE: [the attack is in melee, the attack is not in melee]
  ATTACK.ADVANTAGE: [the attack has advantage, the attack has no advantage]
  ATTACK.DISADVANTAGE: [the attack has disadvantage, the attack has no disadvantage]

# What a creature without a file has in place of a default that would make no sense.
blank: {MAXHP: 10}

# The statistic decides these. A condition on them alone is tested first, since nothing else can help if it fails.
fixed_by_the_roll: [ROLL.KIND, ROLL.ABILITY, ROLL.SKILL, ATTACK.NAME, ATTACK.WEAPON]
