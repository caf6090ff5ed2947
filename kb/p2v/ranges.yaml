# The least and the most that `lint` takes for a card's number. The rules bound only the level. The others leave a
# margin around the published cards, so that a number outside them is most likely in feet, or still has the level in it.
bounds:
  level: [-1, 14]
  fight: [0, 20]
  armor: [8, 27]
  power: [10, 26]
  fortitude: [-2, 18]
  reflex: [-2, 18]
  will: [-2, 18]
  hp: [1, 450]
  speed: [0, 24]

# The stats that lose the level in conversion, and their usual total: a line through the published cards. The highest
# sound card lies 10 above it.
total: {of: [fight, armor, power, fortitude, reflex, will], base: 52, per_two_levels: 5, margin: 12}
