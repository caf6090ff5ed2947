# What Foundry's items have in common.

# Rules of equal priority run in this order of item types; `other` stands for the rest.
order: [ancestry, heritage, background, class, other, effect, affliction, condition]

# A character has one of each, so adding one replaces the last.
only_one: [ancestry, heritage, background, class, deity]

# What a bare name most likely means, when items of several types have it.
preference: [condition, effect, feat, action]

# Types whose items may do nothing until they are used, and then give an effect.
used_for_effects: [action, feat, consumable]

# Items with one of these traits, or a tradition's, are magical.
magical_traits: [magical, arcane, divine, occult, primal]

# The names that links use for packs, where the repository's folders have others.
pack_folders:
  actionspf2e: actions
  ancestryfeatures: ancestry-features
  classfeatures: class-features
  conditionitems: conditions
  equipment-srd: equipment
  feats-srd: feats
  spells-srd: spells

# The types of item that a pack holds, where a link by name could otherwise find a namesake.
pack_types:
  actions: [action]
  adventure-specific-actions: [action]
  ancestry-features: [feat]
  class-features: [feat]
  conditions: [condition]
  deities: [deity]
  equipment: [ammo, armor, backpack, book, consumable, equipment, kit, shield, treasure, weapon]
  feats: [feat]
  heritages: [heritage]
  spells: [spell]

# An item with this trait takes the side of its owner, if that has one and not both.
sanctification: {trait: sanctified, sides: [holy, unholy], types: [action, feat, spell]}

# What players say for an item, apart from the old names in renames.yaml. It is suggested, and never taken.
table_talk:
  flat-footed: off-guard
  flatfooted: off-guard
  flanked: off-guard
  grappled: grabbed
  shield-raised: raise-a-shield
  raised-shield: raise-a-shield
  raise-shield: raise-a-shield
  raging: rage
