# Variant rules, as rule elements: for `every` actor, and by type of actor.

proficiency-without-level:
  character:
    - {key: AdjustModifier, slug: proficiency, label: Proficiency without Level, selector: all, mode: override,
       value: -2, predicate: ["bonus:value:0"]}
  familiar:
    - {key: AdjustModifier, slug: master-level, label: Proficiency without Level, selector: all, suppress: true}
  notes:
    npc: &as-stored "Foundry leaves a stat block as it is stored. By the book, the level of {name} comes off its checks,
      its AC and its other DCs."
    hazard: *as-stored

# Its option is absent for an actor that opts out, as an animal companion does.
automatic-bonus-progression:
  every:
    - key: AdjustModifier
      label: Automatic Bonus Progression
      selectors: [all, damage, healing, land-speed, burrow-speed, climb-speed, fly-speed, swim-speed]
      suppress: true
      predicate: [&on "variant:automatic-bonus-progression", "bonus:type:item", "modifier:from-equipment"]
  character:
    - {key: AdjustModifier, slug: resilient, label: Automatic Bonus Progression, selector: saving-throw, suppress: true,
       predicate: [*on]}
    - {key: FlatModifier, slug: attack-potency, label: Attack potency, selector: strike-attack-roll, type: potency,
       onlyIf: [*on], value: {brackets: [{start: 16, value: 3}, {start: 10, value: 2}, {start: 2, value: 1}]}}
    - {key: FlatModifier, slug: defense-potency, label: Defense potency, selector: ac, type: potency,
       onlyIf: [*on], value: {brackets: [{start: 18, value: 3}, {start: 11, value: 2}, {start: 5, value: 1}]}}
    - {key: FlatModifier, slug: perception-potency, label: Perception potency, selector: perception, type: potency,
       onlyIf: [*on], value: {brackets: [{start: 19, value: 3}, {start: 13, value: 2}, {start: 7, value: 1}]}}
    - {key: FlatModifier, slug: save-potency, label: Saving throw potency, selector: saving-throw, type: potency,
       onlyIf: [*on], value: {brackets: [{start: 20, value: 3}, {start: 14, value: 2}, {start: 8, value: 1}]}}
  # Given a selector and a value for each skill that the question chooses.
  skill-potency: {key: FlatModifier, slug: skill-potency, label: Skill potency, type: potency, onlyIf: [*on]}
  # The bonuses that there are to hand out, from each level on.
  skill-bonuses:
    3: [1]
    6: [1, 1]
    9: [2, 1]
    13: [2, 2, 1]
    15: [2, 2, 2, 1]
    17: [3, 2, 2, 1, 1]
    20: [3, 3, 2, 2, 1, 1]
  devastating-attacks: {brackets: [{start: 19, value: 3}, {start: 12, value: 2}, {start: 4, value: 1}]}
  apex-level: 17
