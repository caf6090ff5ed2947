# Foundry's systems.

# Those whose packs and worlds are read. Other systems have items of the same types, which would be mistaken for these.
read: [pf2e, foundryvtt-swse, swse]

# Those that share a repository, where each has a folder of its own: packs/SYSTEM/PACK.
in_one_repository: [pf2e, sf2e]

# What `packs download` fetches.
download:
  system: pf2e
  releases: https://api.github.com/repos/foundryvtt/pf2e/releases
  asset: json-assets.zip

# The variant rule that each setting of a world turns on, unless its value, as JSON, is one of `off_values`.
variants:
  pf2e.automaticBonusVariant: automatic-bonus-progression
  pf2e.freeArchetypeVariant: free-archetype
  pf2e.proficiencyVariant: proficiency-without-level
# A world that has one of these on is told that it is not evaluated.
other_variants: [pf2e.ancestryParagonVariant, pf2e.dualClassVariant, pf2e.gradualBoostsVariant, pf2e.staminaVariant]
off_values: ["false", "0", "null", "", noABP, ProficiencyWithLevel]
