# Foundry's own lists, which a ChoiceSet can name in place of listing its choices.

# Lists that another table has, as table and path. Those of one list are joined.
borrowed:
  damageTypes: [damage categories.physical, damage categories.energy, damage other_types]
  energyDamageTypes: [damage categories.energy]
  saves: [creature saves]
  skills: [creature skills]
  speedTypes: [creature speeds]
  weaponGroups: [damage specializations]

listed:
  actionsNumber: [1, 2, 3]
  damageDice: [d4, d6, d8, d10, d12]
  elementTraits: [air, earth, fire, metal, water, wood]
  levels: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]

# Lists too long to keep: what an answer is, and an example.
described:
  baseWeaponTypes: [a base weapon, longsword]
  creatureTraits: [a creature trait, dragon]
  system.details.deities.domains: [a domain of its deity, fire]

# How a hint words the items that a filter lets through. What has no entry is left to the item's text.
filter_words:
  item:trait: with the trait {}
  item:tag: tagged {}
  item:category: of the category {}
  item:level: of level {}
  item:rarity: of {} rarity
  item:ancestry: of the {} ancestry
filter_ceilings:
  item:level: of level {} or lower
  item:rank: of rank {} or lower
