# The kinds of attack on which `overlaps` sets bonuses against each other, each with a weapon for its witnesses.
# `kinds` are what selectors can call such an attack.
unarmed: {weapon: unarmed, built_in: true, kinds: [melee, unarmed]}
melee: {weapon: knife, kinds: [melee, melee-weapon]}
ranged: {weapon: blaster-pistol, kinds: [ranged]}
