# What changes a Fight roll or a skill check, apart from conditions.

multiple_attack_penalty: [0, -5, -10]
ranged_in_reach: -2
long_range: -2
untrained: -5
feet_per_square: 5

# Creatures with these traits cannot try a skill untrained, unless one of the exceptions is true of them.
trained_only:
  mindless: []
  animal: [humanoid, caster, weapon]
  beast: [humanoid, caster, weapon]

# What `--option` can suppose.
options:
  in-enemy-reach: [it is within an enemy’s reach, it is not within an enemy’s reach]
  long-range: [the target is beyond the short range, the target is not said to be beyond the short range]
  ranged: [the strike is made at range, the strike is not said to be made at range]
  weapon: [it strikes with a weapon, it is not said to strike with a weapon]
