# How Foundry saves a roll in a chat message.

# The names under a message's `flags` that may hold its roll. Recent versions treat them as one.
scopes: [pf2e, system]

# Each type of context that is a roll, with its kind. Any other that lists modifiers is a plain check.
kinds:
  attack-roll: attack
  check: check
  counteract-check: check
  damage-roll: damage
  flat-check: flat
  initiative: initiative
  perception-check: perception
  saving-throw: save
  skill-check: skill

# Each amount of a degree adjustment, as the change that a rule would name.
changes:
  "-2": two-degrees-worse
  "-1": one-degree-worse
  "1": one-degree-better
  "2": two-degrees-better
  criticalFailure: to-critical-failure
  failure: to-failure
  success: to-success
  criticalSuccess: to-critical-success

# Who sees a roll of each mode, where that is not everyone.
visibilities: {gmroll: whispered, selfroll: whispered, blindroll: blind, gm: whispered, self: whispered, blind: blind}

# What a statistic is made of. Nobody asks whether these changed an outcome.
inherent:
  types: [ability, proficiency]
  slugs: [base]

# Modifiers that the system makes without a source, a domain or a predicate.
sourceless: [multiple-attack-penalty, weapon-potency, attack-potency, splash, forceful-second, forceful-third,
             twin-second, shoddy, improvised, kickback]

# A message keeps the adjustments that could suppress a modifier, but not their predicates. These are the known ones.
suppressions:
  - reason: Assurance leaves only the proficiency bonus
    predicate: ["substitute:assurance", {not: "modifier:type:proficiency"}]

# By type of item, the options of which one shows that the actor had it at the time of a roll.
presence:
  effect: ["self:effect:{short_slug}"]
  condition: ["self:condition:{slug}"]
  feat: ["feat:{slug}", "feature:{slug}"]
