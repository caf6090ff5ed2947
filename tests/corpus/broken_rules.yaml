# Compendium rules that Foundry cannot resolve either: item names, with rule numbers from 1.
# Each cause was read from the rule and the packs by a model. Nothing was run in Foundry.

- cause: its formula misspells `level` as `leve`
  rules: {Light Mortar Innovation: [1]}
- cause: its path misspells `flags` as `flgas`
  rules: {"Effect: Leech-Clip": [2]}
- cause: it misspells the required field `adjustment`
  rules: {"Spell Effect: Countless Eyes": [2]}
- cause: it is written as a FlatModifier but keyed AdjustModifier, so it has no mode
  rules: {"Elysium's Cadence": [2]}
- cause: an AdjustModifier without a selector reaches nothing
  rules: {"Crooner's Cravat": [2], Traditional Resistances: [2]}
- cause: no roll has the domain `strike-damage-roll`
  rules: {"Effect: Come and Get Me": [2]}
- cause: it aims at the damage of its own item, a consumable that is not ammunition and makes no Strike
  rules: {Roc-Shaft Arrow (Lesser): [1], Roc-Shaft Arrow (Moderate): [1], Roc-Shaft Arrow (Greater): [1]}
- cause: it reads `value` of the potency rune, which is a plain number
  rules: {"Draddeth's Edge": [1]}
- cause: it reads `potencyRune`, which weapons have since moved to `runes.potency`
  rules: {Gloaming Arc: [1]}
- cause: it reads a Speed's `total`, which the `movement` data calls `value`
  rules: {Soaring Wings (Major): [1], "Effect: Soaring Wings": [1]}
- cause: it reads a weapon's attack bonus from `@item`, which is the feat
  rules: {Fox Arson: [2]}
- cause: it reads `@origin`, a root that a modifier's formula lacks
  rules: {"Effect: Empathetic Plea": [1]}
- cause: it injects the whole object of selections where one weapon's id belongs
  rules: {"Effect: Blood and Spirit": [3]}
- cause: it reads `damage` of the chosen dragon, and the choices call that `damageType`
  rules: {"Effect: Energize Bite": [1]}
- cause: it grants what a flag names, and no item in the packs sets that flag any longer
  rules: {Perpetual Infusions: [1], Perpetual Potency: [1], Perpetual Perfection: [1]}
- cause: Foundry refuses a lasting grant from a physical item
  rules: {Pistol Wand: [1]}
- cause: its type is `splash`, and Foundry's is `splash-damage`
  rules: {Defensive Armaments: [2]}
- cause: the granted action sets the option whose absence the grant needs, so each update grants or deletes it
  rules:
    "Resonant Reflection: Reflection of Life": [4]
    "Resonant Reflection: Reflection of Light": [3]
    "Resonant Reflection: Reflection of Stone": [3]
    "Resonant Reflection: Reflection of Storm": [5]
    "Resonant Reflection: Reflection of Water": [4]
