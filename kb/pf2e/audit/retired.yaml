# Syntax that the system has retired. `since` is the first version without it.
#
# Each entry has one of: `key`; `field`, with the `keys` that had it; `selector` or `path`, a pattern for its start;
# `word`, a name at the end of an option or in a field of types; `shape`.
# The versions from 7.5 on follow the dates of the system's own changes. Earlier ones are the first major
# version that is known to lack the syntax, so they err on the late side.

- {shape: data, since: "4.0", what: "`data` as the name of an item's `system`", instead: "Rename `data` to `system`."}
- {shape: predicate-object, since: "5.0", what: "a predicate with `all`, `any` or `not`",
   instead: "Write a list: the statements of `all`, then {\"or\": [...]} for `any` and {\"nor\": [...]} for `not`."}
- {shape: brackets, since: "7.6", what: "a value in `brackets`", except: [BattleForm],
   instead: "Write a formula, such as `match(when(lte(@actor.level, 4), 1), when(gte(@actor.level, 5), 2))`."}

- {word: flat-footed, since: "6.0", instead: "Write `off-guard`."}
- {word: positive, since: "6.0", instead: "Write `vitality`."}
- {word: negative, since: "6.0", instead: "Write `void`."}

- {key: 'PF2E\.RuleElement\.\w+', since: "4.0", instead: "Leave out `PF2E.RuleElement.`."}
- {key: ToggleProperty, since: "4.0", instead: "Use a RollOption with `toggleable`."}
- {key: SetProperty, since: "4.0", instead: Use an ActiveEffectLike.}
- {key: TokenSize, since: "4.0", instead: Use a CreatureSize.}
- {key: EffectTarget, since: "5.0", instead: Use a TokenMark.}
- {key: FixedProficiency, since: "7.0", instead: "Use an AdjustModifier on the `proficiency` modifier."}
- {key: CraftingEntry, since: "7.0", instead: "Use a CraftingAbility, with `slug` for `selector`."}
- {key: Striking, since: "7.6", instead: "Use an ItemAlteration of the property `runes-striking`."}
- {key: WeaponPotency, since: "7.6", instead: "Use an ItemAlteration of the property `runes-potency`."}

- {field: value, keys: [DamageDice], since: "7.6", instead: "Give `diceNumber` and `dieSize` as formulas."}

- {selector: 'mundane-(attack|damage)$', since: "6.0", instead: "Use `strike-attack-roll` or `strike-damage`."}
- {selector: '.+-weapon-group-attack$', since: "6.0", instead: "Use `GROUP-group-attack-roll`."}
- {selector: 'perception-initiative$', since: "6.0",
   instead: "Use `initiative`, with the predicate `check:statistic:base:perception`."}
- {selector: 'motionsense$', since: "6.0", instead: "Write `motion-sense`."}

- {path: 'data\.', since: "4.0", instead: "Write `system.` for `data.`."}
- {path: 'system\.custom\.', since: "6.0", instead: "Keep it under `flags`."}
- {path: 'system\.martial\.', since: "6.0", instead: "Use `system.proficiencies.attacks` or `.defenses`."}
- {path: 'system\.proficiencies\.traditions\.', since: "6.0", instead: "Use `system.proficiencies.spellcasting`."}
- {path: 'system\.traits\.languages\b', since: "6.0", instead: "Use `system.build.languages.granted`."}
- {path: '(system\.)?attributes\.bonus(Encumbrance|Limit)Bulk', since: "6.0",
   instead: "Use `inventory.bulk.encumberedAfterAddend` or `inventory.bulk.maxAddend`."}
- {path: '(system\.)?attributes\.flanking\.flatFootable', since: "6.0", instead: "Use `offGuardable`."}
- {path: '(system\.)?attributes\.perception\b', since: "6.0", instead: "Use `system.perception`."}
- {path: '(system\.)?attributes\.initiative\b', since: "6.0", instead: "Use `system.initiative`."}
- {path: 'system\.proficiencies\.classDCs\.[^.]+\.ability$', since: "6.0", instead: "Use `attribute`."}
- {path: 'system\.(potency|striking|resiliency)Rune\b', since: "6.0",
   instead: "Use `system.runes.potency`, `.striking` or `.resilient`, which are plain numbers."}
- {path: '(system\.)?skills\.(acr|arc|ath|cra|dec|dip|itm|med|nat|occ|prf|rel|soc|ste|sur|thi)\b', since: "7.0",
   instead: Write the skill's name in full.}
- {path: '(system\.)?attributes\.speed\b', since: "7.5",
   instead: "Use `system.movement.speeds.land`: `base` for what was `value`, and `value` for what was `total`."}
