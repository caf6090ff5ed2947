# How descriptions name what a selector aims at, as patterns. A skill, a save or Perception goes by its own name.

selectors:
  ac: \bAC\b|armor class
  saving-throw: \bsaves\b|saving throws?
  initiative: initiative
  skill-check: skill checks?
  attack: attack rolls?
  attack-roll: attack rolls?
  strike-attack-roll: attack rolls?
  spell-attack: spell attack
  spell-attack-roll: spell attack
  damage: damage
  strike-damage: damage
  speed: speeds?\b
  all-speeds: speeds?\b
  land-speed: speeds?\b

# A text with one of these words gives numbers that it does not spell out.
scaling: increas|doubl|\bhalf|heighten|instead|equal to|for each|for every|additional|\breduc|cumulative
