# What the checks of order know about Foundry's preparation.

# The fields that each element reads in its own turn. All others wait for a statistic or a roll.
read_at_once:
  ActiveEffectLike: [predicate, path, value]
  ActorTraits: [predicate, add, remove]
  AdjustModifier: [selector, selectors]
  AdjustStrike: [predicate]
  CreatureSize: [predicate, value]
  DamageDice: [selector]
  DexterityModifierCap: [predicate, value]
  FlatModifier: [selector]
  Immunity: [predicate, type]
  ItemAlteration: [predicate, value]
  MartialProficiency: [predicate, value]
  Resistance: [predicate, type, value]
  Strike: [predicate, damage]
  Weakness: [predicate, type, value]

# Those that an element reads in its own turn only if another field is set. A plain RollOption is tested again for
# each roll, but a toggle whose predicate fails is never offered.
read_at_once_if:
  RollOption: {toggleable: [predicate, suboptions, disabledIf]}
  GrantItem: {inMemoryOnly: [predicate]}

# An element with one of these values waits after all, until its result is shown.
read_late_if:
  ItemAlteration: {property: description}

# The paths that Foundry works out itself, by the phase in which it does.
derived_paths:
  statistics:
    - system.attributes.ac.value
    - system.attributes.classDC.value
    - system.perception.mod
    - system.saves.*.mod
    - system.saves.*.dc.value
    - system.skills.*.mod
    - system.skills.*.totalModifier
    - system.skills.*.dc.value

# Options that Foundry sets before any rule, from what is really held. Another item's rule only imitates them.
imitated_options: [self:shield:equipped]

# The phases that a `phase` field can name.
movable_phases: [applyAEs, beforeDerived, afterDerived, beforeRoll]

# Rules of equal priority run in this order of their items' types. Every other type stands at `other`.
item_order: [[ancestry], [heritage], [background], [class], [other], [effect, condition]]

# A creature has one at most of each of these.
sole_types: [ancestry, armor, background, class, deity, heritage]
sole_traits: [lineage, polymorph, stance]
sole_name_starts: ["Stance: "]
sole_rules: [BattleForm]
