# The codes about the creature cards of Path 2 Victory.

invalid-card:
  severity: error
  summary: A creature card cannot be read.
  why: No command can use the card.
  bad:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
    size: enormous
  good:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
    size: huge
  fix: Correct the field that the message names. `ruleslawyer schema p2v-card` lists the fields.
  limits: >-
    Only the first such fault of a card is reported.

missing-number:
  severity: error
  summary: A card lacks its level or one of its eight stats, or has something else in its place.
  why: No command can use the card.
  bad:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: nan
    hp: 20
    speed: 4
  good:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
  fix: Write the number.

wrong-cost:
  severity: error
  summary: A card's cost is not that of its level.
  why: A party with this creature is cheaper or dearer than it should be.
  bad:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
    points: 18
  good:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
    points: 14
  fix: Correct `points`, or leave it out to take the cost of the level. Upgrades are paid for in the party.

value-out-of-range:
  severity: warning
  summary: A card's level or stat is far from those of published cards.
  why: The usual causes are a Speed in feet and not in squares, and a number that still includes the level.
  bad:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 50
  good:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 10
  fix: Divide feet by 5, and subtract the level from bonuses and DCs.
  limits: >-
    The ranges are in `kb/p2v/ranges.yaml`, and are the same for all levels.
    A low-level card that still includes its level is left to `level-not-subtracted`.

level-not-subtracted:
  severity: warning
  summary: A card's Fight, Armor, Power and saves are together far too high for its level.
  why: Path 2 Victory adds no level to these, so a card that keeps PF2e's numbers is much stronger than its cost.
  bad:
    game: p2v
    name: Reef Crab
    level: 4
    fight: 13
    armor: 21
    power: 21
    fortitude: 13
    reflex: 10
    will: 8
    hp: 60
    speed: 5
  good:
    game: p2v
    name: Reef Crab
    level: 4
    fight: 9
    armor: 17
    power: 17
    fortitude: 9
    reflex: 6
    will: 4
    hp: 60
    speed: 5
  fix: Subtract the level from all six, or make the card with `convert --to p2v`.
  limits: >-
    It reports a total that is 12 or more above the usual, which is in `kb/p2v/ranges.yaml`.
    At levels 1 and 2 the level can be too small to tell.

unknown-term:
  severity: warning
  summary: A card names a skill, a damage type or a condition that the rules do not list.
  why: A misspelt skill leaves the creature untrained, and a misspelt damage type meets no defense.
  bad:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
    skills: [athletic]
  good:
    game: p2v
    name: Mud Crab
    level: 1
    fight: 6
    armor: 15
    power: 14
    fortitude: 6
    reflex: 4
    will: 2
    hp: 20
    speed: 4
    skills: [athletics]
  fix: Correct the word, or suppress the finding if the card defines it.
  limits: >-
    Perception and force are reported too, and still work. Words in prose are not checked.
