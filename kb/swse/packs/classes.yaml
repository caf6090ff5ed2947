# The numbers of the base classes, in the Saga system's format.

- name: Jedi
  type: class
  system:
    trainedSkills: 2
    class_skills: [Acrobatics, Endurance, Initiative, Jump, Knowledge, Mechanics, Perception, Pilot, Use the Force]
    defenses: {reflex: 1, fortitude: 1, will: 1}
    level_progression: &full [
      {level: 1, bab: 1}, {level: 2, bab: 2}, {level: 3, bab: 3}, {level: 4, bab: 4}, {level: 5, bab: 5},
      {level: 6, bab: 6}, {level: 7, bab: 7}, {level: 8, bab: 8}, {level: 9, bab: 9}, {level: 10, bab: 10},
      {level: 11, bab: 11}, {level: 12, bab: 12}, {level: 13, bab: 13}, {level: 14, bab: 14}, {level: 15, bab: 15},
      {level: 16, bab: 16}, {level: 17, bab: 17}, {level: 18, bab: 18}, {level: 19, bab: 19}, {level: 20, bab: 20}]
    starting_features:
      - {name: Force Sensitivity}
      - {name: Weapon Proficiency (Lightsabers)}
      - {name: Weapon Proficiency (Simple Weapons)}

- name: Noble
  type: class
  system:
    trainedSkills: 6
    class_skills: [Deception, Gather Information, Initiative, Knowledge, Perception, Persuasion, Pilot, Ride,
      Treat Injury, Use Computer]
    defenses: {reflex: 1, will: 2}
    level_progression: &three-quarters [
      {level: 1, bab: 0}, {level: 2, bab: 1}, {level: 3, bab: 2}, {level: 4, bab: 3}, {level: 5, bab: 3},
      {level: 6, bab: 4}, {level: 7, bab: 5}, {level: 8, bab: 6}, {level: 9, bab: 6}, {level: 10, bab: 7},
      {level: 11, bab: 8}, {level: 12, bab: 9}, {level: 13, bab: 9}, {level: 14, bab: 10}, {level: 15, bab: 11},
      {level: 16, bab: 12}, {level: 17, bab: 12}, {level: 18, bab: 13}, {level: 19, bab: 14}, {level: 20, bab: 15}]
    starting_features:
      - {name: Weapon Proficiency (Pistols)}
      - {name: Weapon Proficiency (Simple Weapons)}

- name: Scoundrel
  type: class
  system:
    trainedSkills: 4
    class_skills: [Acrobatics, Deception, Gather Information, Initiative, Knowledge, Mechanics, Perception,
      Persuasion, Pilot, Stealth, Use Computer]
    defenses: {reflex: 2, will: 1}
    level_progression: *three-quarters
    starting_features:
      - {name: Point-Blank Shot}
      - {name: Weapon Proficiency (Pistols)}
      - {name: Weapon Proficiency (Simple Weapons)}

- name: Scout
  type: class
  system:
    trainedSkills: 5
    class_skills: [Climb, Endurance, Initiative, Jump, Knowledge, Mechanics, Perception, Pilot, Ride, Stealth,
      Survival, Swim]
    defenses: {reflex: 2, fortitude: 1}
    level_progression: *three-quarters
    starting_features:
      - {name: Weapon Proficiency (Pistols)}
      - {name: Weapon Proficiency (Rifles)}
      - {name: Weapon Proficiency (Simple Weapons)}

- name: Soldier
  type: class
  system:
    trainedSkills: 3
    class_skills: [Climb, Endurance, Initiative, Jump, Knowledge (Tactics), Mechanics, Perception, Pilot, Swim,
      Treat Injury, Use Computer]
    defenses: {reflex: 1, fortitude: 2}
    level_progression: *full
    starting_features:
      - {name: Armor Proficiency (Light)}
      - {name: Armor Proficiency (Medium)}
      - {name: Weapon Proficiency (Pistols)}
      - {name: Weapon Proficiency (Rifles)}
      - {name: Weapon Proficiency (Simple Weapons)}

- name: Nonheroic
  type: class
  system: {heroic: false, level_progression: *three-quarters}
