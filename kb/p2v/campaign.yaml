# The appendix on campaign play.

# What each level adds. `saves` is all three.
advancement:
  2: [fight, armor, feat]
  3: [power]
  4: [saves, fight, armor, feat]
  6: [saves, fight, armor, power, feat]
  8: [fight, armor, feat]
  9: [saves, power]
  10: [fight, armor, feat]
  11: [saves]
  12: [fight, armor, power, feat]
  14: [saves, fight, armor, feat]

# At first level. `hp_gain` is for each of levels 2 to 7, and for each from 8.
class_columns: [fight, melee-damage, ranged-damage, armor, power, fortitude, reflex, will, hp]
classes:
  alchemist: {first: [6, 5, 5, 14, 13, 6, 6, 6, 20], hp_gain: [12, 15]}
  barbarian: {first: [6, 8, 6, 14, 13, 9, 6, 6, 25], hp_gain: [20, 25]}
  bard: {first: [4, 5, 4, 14, 19, 3, 6, 9, 20], hp_gain: [12, 15]}
  champion: {first: [6, 6, 5, 18, 13, 6, 3, 6, 20], hp_gain: [15, 20]}
  cleric-cloistered: {first: [4, 5, 4, 12, 18, 3, 6, 9, 20], hp_gain: [12, 15]}
  cleric-warpriest: {first: [6, 5, 4, 15, 16, 6, 3, 9, 20], hp_gain: [15, 20]}
  druid: {first: [4, 5, 4, 14, 18, 6, 6, 9, 20], hp_gain: [12, 15]}
  fighter: {first: [8, 6, 5, 15, 13, 6, 6, 3, 20], hp_gain: [15, 20]}
  monk: {first: [6, 6, 5, 17, 13, 6, 6, 6, 20], hp_gain: [15, 20]}
  ranger: {first: [8, 6, 6, 15, 13, 6, 6, 6, 20], hp_gain: [15, 20]}
  rogue: {first: [6, 5, 5, 15, 13, 3, 9, 6, 20], hp_gain: [12, 15]}
  sorcerer: {first: [4, 4, 4, 12, 18, 3, 6, 6, 15], hp_gain: [10, 15]}
  wizard: {first: [4, 4, 4, 12, 18, 3, 6, 6, 15], hp_gain: [10, 15]}

# By the roll of a d6.
eliminated: [out-of-action, out-of-action, wounded, wounded, recovered, recovered]
# In the order of the d6, each with the stats that it lowers by 1.
injuries:
  injured-leg: [speed]
  injured-eye: [fight]
  befuddled: [power]
  cursed: [fortitude, reflex, will]
  fragile: [armor]
  weakened: []

# `raises` gives what is added from each level on. A feat that `chooses` a skill may be taken again for another.
# `carries` is gear, of which a card need not say anything.
feats:
  Assurance: {level: 1, chooses: true}
  Battle Medicine: {level: 1}
  Canny Acumen (Fortitude): {level: 1, raises: {fortitude: {1: 1}}}
  Canny Acumen (Reflex): {level: 1, raises: {reflex: {1: 1}}}
  Canny Acumen (Will): {level: 1, raises: {will: {1: 1}}}
  Combat Climber: {level: 1, needs: {trained: athletics}}
  Draconic Momentum: {level: 1, needs: {feature: breath}}
  Feather Step: {level: 1}
  Fleet: {level: 1, raises: {speed: {1: 1}}}
  Polearm Proficiency: {level: 1}
  Quick Jump: {level: 1}
  Shield Block: {level: 1, needs: {carries: shield}}
  Skill Training: {level: 1, chooses: true, trains: true}
  Titan Wrestler: {level: 1}
  Toughness: {level: 1, raises: {hp: {1: 5, 8: 5, 13: 5}}}
  Untrained Improvisation: {level: 3}
  Battle Cry: {level: 7, needs: {trained: intimidation}}
  Kip Up: {level: 7, needs: {trained: acrobatics}}
  Prescient Consumable: {level: 7}
