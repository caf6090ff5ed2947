# Numbers that the questions about harm need.

persistent_dc: 15

# By the grade of a shield's reinforcing rune: what it adds to Hardness and to Hit Points, and the most each can reach.
reinforcing:
  1: {hardness: [3, 8], hp: [44, 64]}
  2: {hardness: [3, 10], hp: [52, 80]}
  3: {hardness: [3, 13], hp: [64, 104]}
  4: {hardness: [5, 15], hp: [80, 120]}
  5: {hardness: [5, 17], hp: [84, 136]}
  6: {hardness: [7, 20], hp: [108, 160]}

# Damage with one of these traits is magical.
magical_traits: [magical, arcane, divine, occult, primal]
