# Pathbuilder's own words. Items that it names differently from the packs are in renames.yaml.

# What stands where nothing has been chosen.
placeholders: [Not set, Not Selected, Unselected, None, Empty]

# Specials that only describe a part of some item, and answer no choice.
descriptions:
  [Darkvision, Greater Darkvision, Low-Light Vision, Anathema, Sanctification, Deity Skill, Spellbook, Tiny, Small,
   Medium, Large]

# A feat's kind, and Foundry's name for the slot that it fills.
slots:
  Ancestry Feat: ancestry
  Archetype Feat: class
  Class Feat: class
  General Feat: general
  Skill Feat: skill

# The slots that variant rules add, by the pattern of Pathbuilder's name for them.
extra_slots:
  'Free Archetype \d+': archetype
  'Ancestry Paragon \d+': ancestry-paragon

# Rows of these kinds among the feats repeat what the spell lists have.
spell_kinds: [Focus Spell]

# Patterns of Pathbuilder's names, each with another name to try when it answers a choice.
respellings:
  '(?:Arcane School|Arcane Thesis|Domain): (.+)': '\1'
  '(.+) (?:Racket|Cause|Patron|Muse|Doctrine|Font|Aura)': '\1'
  '(.+) \[.+\]': '\1'
  '(.+) Element': '\1 Gate'
  '(.+) Mystery': '\1'
  '(.+) \[.+\]': '\1'
  'Divine Ally \((.+)\)': '\1 Ally'
  'Lore: (.+)': '\1 Lore'

# A special that starts so answers a choice from this source.
topics: {"Domain: ": system.details.deities.domains}

rune_grades:
  {striking: 1, greater-striking: 2, major-striking: 3, resilient: 1, greater-resilient: 2, major-resilient: 3}
materials: {mithral: dawnsilver, darkwood: duskwood}
two_handed_mark: (2h)

# Gear that only holds a spell.
spell_items: '(?:Scroll|Wand) of (.+)'

# The export's bonus to Speed already counts what armor and shield take away.
speed_counts_gear:
  - {key: RollOption, option: "armor:ignore-speed-penalty"}
  - {key: RollOption, option: "self:shield:ignore-speed-penalty"}

# A rule, and not a weapon, so that handwraps and feats can change it.
plain_fist: [{key: Strike, fist: true}]

# Pathbuilder lists unarmed attacks as weapons, where the packs have them as rules of a stance. The pattern's group
# picks an entry below, which says how it differs from a fist; the export gives its die.
unarmed_name: 'Fist|Special Unarmed(?: \(1d\d+\)| (.+))?'
unarmed_attacks:
  Fist: {}
  Cobra Fang: {traits: [agile, deadly-d10, finesse, unarmed, venomous]}
  Crane Wing: {traits: [agile, finesse, nonlethal, unarmed]}
  Dragon Tail: {traits: [backswing, nonlethal, unarmed]}
  Falling Stone: {traits: [forceful, nonlethal, unarmed]}
  Fire Talon: {traits: [agile, finesse, fire, nonlethal, unarmed]}
  Flashing Spark: {traits: [forceful, nonlethal, sweep, unarmed]}
  Flooded River: {traits: [nonlethal, trip, unarmed, water]}
  Flowing Wave: {traits: [agile, disarm, finesse, nonlethal, trip, unarmed, water]}
  Frenzied Claw: {traits: [agile, finesse, grapple, unarmed, versatile-p]}
  Gale Blossom: {traits: [agile, finesse, nonlethal, shove, unarmed]}
  Gorilla Slam: {traits: [backswing, forceful, grapple, nonlethal, unarmed]}
  Iron Sweep: {traits: [nonlethal, parry, sweep, unarmed]}
  Lashing Branch: {traits: [agile, finesse, nonlethal, unarmed]}
  Ramming Horn: {traits: [forceful, nonlethal, shove, unarmed]}
  Shadow Grasp: {traits: [agile, grapple, reach, unarmed]}
  Shattering Earth: {traits: [backswing, fatal-d12, reach, unarmed]}
  Skyward Slash: {traits: [nonlethal, unarmed, versatile-p]}
  Spinning Talon: {traits: [finesse, sweep, unarmed]}
  Stinging Lash: {traits: [finesse, nonlethal, reach, unarmed]}
  Stonestrike: {traits: [forceful, magical, unarmed]}
  Stumbling Swing: {traits: [agile, backstabber, finesse, nonlethal, unarmed]}
  Tiger Claw: {traits: [agile, finesse, nonlethal, unarmed]}
  Wind Crash: {traits: [agile, nonlethal, propulsive, unarmed], range: 30}
  Wolf Jaws: {traits: [agile, backstabber, finesse, nonlethal, unarmed]}
