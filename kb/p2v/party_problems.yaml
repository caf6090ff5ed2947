# The words for each problem(Code, Subject, Found, Expected) of encodings/p2v/parties/, under the section of the rules
# that it breaks. A problem is an error unless it is listed as a warning.

warnings: [misprinted-cost, missing-minion, unspent-feat, feat-in-doubt, unlike-class, level-due]

rules:
  Building a party:
    over-budget: The party costs {found} points, and {expected} were agreed
    empty-party: The party has no creature
  Single most expensive creature:
    over-half: "{subject} costs {found} points with its upgrades, more than half of {expected}"
  Points by level:
    misprinted-cost: "{subject} is priced at {found} points, and its level costs {expected}"
  Upgrades:
    unknown-upgrade: The card of {subject} offers no upgrade called “{found}”
    unpriced-upgrade: "{subject} is level {found}, for which the table has no upgrade cost"
  Hero points:
    too-many-hero-points: "{subject} has {found} hero points, and the most is {expected}"
  Alignments:
    wrong-alignment: "{subject} is {found}, which is neither {expected}, next to it, nor true-neutral"
  Commanders, minions and mounts:
    not-commanded: The card of {found} does not name {subject} as a minion
    too-many-minions: "{subject} has {found} free minions of one kind, and starts with {expected}"
    missing-minion: "{subject} starts with the minion “{expected}” at no cost; list it with `minion-of`"
    no-commander: "{subject} is a minion, and has no `minion-of`"
    minion-commands: "{subject} serves {found}, who is a minion too"
  Advancement:
    wrong-stat: Its {subject} is {found}, and its advancement, feats and injuries make it {expected}
    level-out-of-range: It is level {found}, and advancement goes from level {subject} to {expected}
    level-unearned: It is level {found}, and its {subject} completed scenarios earn level {expected}
    level-due: It is level {found}, and its {subject} completed scenarios earn level {expected}
    unspent-feat: The feat of level {subject} is not chosen
    no-feat-slot: "{subject} is taken at level {found}, where this creature has gained no feat"
    feat-slot-taken: "{subject} is a second feat for level {found}"
  Class table:
    unlike-class: Its {subject} is {found}, and its class is expected to have {expected}
  Feats:
    feat-too-early: "{subject} is taken at level {found}, and is a feat of level {expected}"
    feat-repeated: "{subject} is taken twice"
    untrained: "{subject} needs training in {expected} by level {found}"
    lacks-feature: "{subject} needs a feature with “{expected}” in its name"
    feat-in-doubt: "{subject} needs a {expected}, and the card does not mention one"
    no-skill-chosen: "{subject} needs a `skill`"
    already-trained: "{subject} gives {found}, in which it was trained already"
    skill-not-on-card: "{subject} gives {found}, which the card does not list"
  Injuries:
    played-out-of-action: It played scenario {subject}, for which it was out of action
    injury-not-rolled: It was wounded in scenario {subject}, which needs an `injury` roll
    needless-injury: Scenario {subject} has an `injury` roll, where none was due
    injury-missing: Its scenarios leave it with {subject}, which `injuries` does not list
    injury-unfounded: Its scenarios do not leave it with {subject}
  Learning spells:
    not-a-caster: It cannot learn {subject}, since {found} is no caster
    other-tradition: "{subject} comes from a caster of the {found} tradition, and it is {expected}"
    spell-not-known: "{found} cannot cast {subject}"
    spell-too-high: "{subject} is of rank {found}, and it is a caster of rank {expected}"
