# What holds for every object and structure, and the OBJECT_TYPE of each kind.
immunities: [poison, psychic]
types: {item: 0, weapon: 1, armor: 2, shield: 3}
