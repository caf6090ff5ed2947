# The elite and weak adjustments of an NPC, as rule elements. Their change of level is in tables/creature.yaml.

elite:
  - {key: AdjustModifier, slug: base, label: Elite, relabel: "Listed, +2 for elite", selector: all, mode: add, value: 2}
  - key: FlatModifier
    slug: elite
    label: Elite
    selector: hp
    value:
      field: actor|system.details.level.base
      brackets:
        - {start: -10, end: 1, value: 10}
        - {start: 2, end: 4, value: 15}
        - {start: 5, end: 19, value: 20}
        - {start: 20, value: 30}
  - {key: FlatModifier, slug: elite, label: Elite, selector: strike-damage, value: 2}
  - {key: FlatModifier, slug: elite, label: Elite, selector: &abilities [spell-damage, spell-healing, inline-damage,
     inline-healing], value: 2,
     onlyIf: [{not: "item:frequency:limited"}]}
  - {key: FlatModifier, slug: elite, label: "Elite, limited use", selector: *abilities, value: 4,
     onlyIf: ["item:frequency:limited"]}

weak:
  - {key: AdjustModifier, slug: base, label: Weak, relabel: "Listed, −2 for weak", selector: all, mode: subtract, value: 2}
  - key: FlatModifier
    slug: weak
    label: Weak
    selector: hp
    value:
      field: actor|system.details.level.base
      brackets:
        - {start: 1, end: 2, value: -10}
        - {start: 3, end: 5, value: -15}
        - {start: 6, end: 20, value: -20}
        - {start: 21, value: -30}
  - {key: FlatModifier, slug: weak, label: Weak, selector: strike-damage, value: -2}
  - {key: FlatModifier, slug: weak, label: Weak, selector: *abilities, value: -2,
     onlyIf: [{not: "item:frequency:limited"}]}
  - {key: FlatModifier, slug: weak, label: "Weak, limited use", selector: *abilities, value: -4,
     onlyIf: ["item:frequency:limited"]}
