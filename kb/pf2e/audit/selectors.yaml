# The selectors that exist besides the domains of tables/domains.yaml.

others: [damage-received, healing-received, counteract-check, attack-damage]

# Statistics of armies and kingdoms, and those that the system makes without a rule.
statistics: [maneuver, morale, scouting, counteract, culture, economy, loyalty, stability, kingdom]

# What fills each {part} of a domain, where the game has a fixed list.
parts:
  kind: [weapon, unarmed, damage, healing]
  reach: [melee, ranged]

# Rules whose `selector` is no domain.
not_domains: [BaseSpeed, CraftingAbility, CraftingEntry, FixedProficiency, Sense]

# Items of these types roll attacks or damage under their own id. Any other needs a Strike rule for that.
rolling_types: [ammo, melee, shield, spell, weapon]
