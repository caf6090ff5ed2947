# Conditions and combat statuses. Each counts once, however many things impose it, and different ones add up.
#   modifiers  by stat; a strike takes those of Fight, and a skill those of its saving throw
#   imposes    what comes with it
#   loses      movement modes
#   says       what it does besides, in a scene
#   bars       what `odds` warns of: its own `acting`, any `targeting` of it, or the `sight` that all but areas need

confused: {says: the opponent spends one of its action points}
controlled: {says: the opponent spends its action points}
encumbered:
  modifiers: {speed: -2}
  loses: [flight, burrowing, wall-climb]
grabbed:
  imposes: [immobilized, off-guard]
immobilized: {says: it cannot choose to leave its space}
off-guard:
  modifiers: {armor: -2}
rattled:
  modifiers: {fight: -2, power: -2}
sickened:
  modifiers: {fortitude: -2, reflex: -2, will: -2}
slowed: {says: "no reactions, and one action point fewer"}
stunned: {says: "no reactions, and no action points", bars: acting}

flanked:
  imposes: [off-guard]
helpless: {says: it takes no actions, bars: acting}
invisible: {says: attackers have no line of sight to it, bars: sight}
prone:
  modifiers: {fight: -2}
  imposes: [off-guard]
  says: it moves only by crawling
quickened: {says: one more action point}
swallowed:
  imposes: [grabbed, slowed]
  says: nothing can target it
  bars: targeting
