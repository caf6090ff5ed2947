# The domains of each statistic, in Foundry's order. A rule reaches a statistic by naming one as its selector.
# A domain whose {part} the statistic lacks is left out.

statistics:
  ac: [all, dex-based]
  save: ["{slug}", "{attribute}-based", saving-throw, all]
  perception: [perception, all, wis-based]
  npc-perception: [perception, wis-based, all]
  skill: ["{slug}", "{attribute}-based", skill-check, "{attribute}-skill-check", all]
  lore: ["{slug}", skill-check, lore-skill-check, int-skill-check, all, int-based]
  class-dc: [class, "{slug}", all, "{attribute}-based"]
  spellcasting: [all, spell-attack-dc, "{attribute}-based"]
  hp: [hp]
  hp-per-level: [hp-per-level]
  speed: [speed, all-speeds]
  strike:
    - "{base}-base-attack-roll"
    - "{group}-group-attack-roll"
    - "{id}-attack"
    - "{slug}-attack"
    - "{slug}-attack-roll"
    - "{kind}-attack-roll"
    - "{reach}-attack-roll"
    - "{reach}-strike-attack-roll"
    - strike-attack-roll
    - attack-roll
    - attack
    - check
    - all
  strike-damage:
    - "{id}-damage"
    - "{slug}-damage"
    - "{reach}-strike-damage"
    - "{reach}-damage"
    - "{kind}-damage"
    - "{group}-weapon-group-damage"
    - "{base}-base-damage"
    - attack-damage
    - strike-damage
    - damage
    - "{own_base}-base-type-damage"
    - "{base}-damage"
  # `kind` is damage or healing, and `statistic` what a character's spellcasting is based on.
  spell-damage: ["{kind}", "spell-{kind}", "{id}-{kind}", "{statistic}-{kind}"]
  attack-spell-damage: [attack-damage, attack-spell-damage]
  inline-damage: ["{kind}", "inline-{kind}", "{id}-inline-{kind}", "{slug}-inline-{kind}"]
  inline-dc: [all, inline-dc, "{id}-inline-dc", "{slug}-inline-dc"]
  inline-flat-dc: [inline-flat-check-dc]
  flat: ["{slug}-check", flat-check]

# What a use of the statistic adds.
uses:
  ac: [ac]
  check: [check, "{slug}-check"]
  dc: ["{slug}-dc"]
  initiative: [initiative, check, "{slug}-check", initiative-check]
  spell-attack: [check, "{tradition}-spell-attack", spell-attack, spell-attack-roll, attack, attack-roll]
  spell-dc: ["{tradition}-spell-dc", spell-dc]

# The domains of a Strike that depend on values which the solver finds.
strike:
  tag: ["{tag}-tag-attack-roll"]
  rank: ["{rank}-attack"]
  attribute: ["{attribute}-attack", "{attribute}-based"]
  damage-rank: ["{rank}-damage"]
  damage-attribute: ["{attribute}-damage"]

# The domains of the roll that a question about AC is taken to be about.
against_ac: [strike-attack-roll, attack-roll, attack]

# The flat checks that rules aim at. One that is about a condition sees it as its item.
flat_checks:
  flat: {label: Flat check}
  dying-recovery: {label: Recovery check}
  pd-recovery: {label: Check to end persistent damage, condition: persistent-damage}

# The statistics that `against:` means in an `@Check` link. Any other word is a class or a special statistic.
linked_dcs:
  class: [class-dc]
  class-dc: [class-dc]
  class-spell: [class-dc, spell-dc]
  spell: [spell-dc]
  spell-dc: [spell-dc]
