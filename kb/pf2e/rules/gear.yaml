# The game's own rules for gear, as rule elements. Each list is attached to the item that its key describes.
# A modifier here whose value comes to 0 is left out of answers.

worn-armor:
  - {key: RollOption, phase: beforeDerived, domain: str-skill-check, option: "armor:strength-requirement-met",
     predicate: [{gte: ["attribute:str:mod", "armor:strength"]}]}
  - {key: RollOption, phase: beforeDerived, domain: dex-skill-check, option: "armor:strength-requirement-met",
     predicate: [{gte: ["attribute:str:mod", "armor:strength"]}]}

  - key: FlatModifier
    slug: armor-check-penalty
    label: Armor check penalty
    selector: [acrobatics, athletics]
    value: "@item.system.checkPenalty"
    predicate: [{nor: [attack, "armor:ignore-check-penalty", "armor:strength-requirement-met", "armor:trait:flexible"]}]
  - key: FlatModifier
    slug: armor-check-penalty
    label: Armor check penalty
    selector: thievery
    value: "@item.system.checkPenalty"
    predicate: [{nor: [attack, "armor:ignore-check-penalty", "armor:strength-requirement-met"]}]
  - key: FlatModifier
    slug: armor-check-penalty
    label: Armor check penalty
    selector: stealth
    value: "@item.system.checkPenalty"
    predicate:
      - nor: [attack, "armor:ignore-check-penalty"]
      - nand: ["armor:strength-requirement-met", {or: [{not: "armor:trait:noisy"}, "armor:ignore-noisy-penalty"]}]

  - key: FlatModifier
    slug: armor-speed-penalty
    label: Armor Speed penalty
    selector: all-speeds
    value: min(0, @item.system.speedPenalty + ternary(gte(@actor.abilities.str.mod, @item.system.strength), 5, 0))
    predicate: [{not: "armor:ignore-speed-penalty"}]

  - {key: FlatModifier, slug: resilient, label: Resilient rune, selector: saving-throw, type: item,
     value: "@item.system.runes.resilient", requiresInvestment: true}

armor-trait:bulwark:
  - {key: FlatModifier, slug: bulwark, label: Bulwark, selector: reflex, value: 3, predicate: [damaging-effect]}
  - {key: AdjustModifier, slug: dex, label: Bulwark, selector: reflex, suppress: true, predicate: [damaging-effect]}

armor-trait:hindering:
  - {key: FlatModifier, slug: hindering, label: Hindering armor, selector: all-speeds, value: -5}

armor-trait:shoddy:
  - {key: FlatModifier, slug: shoddy, label: Shoddy, selector: ac, type: item, value: -2}

held-shield:
  - {key: FlatModifier, slug: shield-speed-penalty, label: Shield Speed penalty, selector: all-speeds,
     value: "@item.system.speedPenalty", predicate: [{not: "self:shield:ignore-speed-penalty"}]}

oversized-weapon:
  - {key: GrantItem, uuid: Compendium.pf2e.conditionitems.Item.Clumsy, inMemoryOnly: true}
