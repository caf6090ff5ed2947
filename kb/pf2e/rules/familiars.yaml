# A familiar's numbers, as rule elements. `@actor.master.ac` and the saves leave out the master's status and
# circumstance modifiers.

with-master:
  - {key: FlatModifier, slug: base, label: Five for each level, selector: hp, value: "5 * @actor.level"}
  - {key: FlatModifier, slug: base, label: "Master’s AC, less 10", selector: ac, value: "@actor.master.ac - 10"}
  - {key: FlatModifier, slug: base, label: Master’s Fortitude, selector: fortitude, value: "@actor.master.fortitude"}
  - {key: FlatModifier, slug: base, label: Master’s Reflex, selector: reflex, value: "@actor.master.reflex"}
  - {key: FlatModifier, slug: base, label: Master’s Will, selector: will, value: "@actor.master.will"}
  - {key: FlatModifier, slug: master-level, label: Master’s level, selector: [perception, skill-check, attack-roll],
     value: "@actor.level"}
  - {key: FlatModifier, slug: master-attribute, label: "Master’s attribute, at least +3",
     selector: [perception, acrobatics, stealth], value: "max(3, @actor.masterAttributeModifier)"}
  - {key: AdjustModifier, label: The rule that familiars get no item bonuses, selector: all, suppress: true,
     predicate: ["bonus:type:item"]}
