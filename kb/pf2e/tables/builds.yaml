# How a character is built, and how to read what an item says only in prose.

last_level: 20
# The kinds of feat slot, each with the field of a class that lists its levels.
slot_levels:
  ancestry: ancestryFeatLevels
  class: classFeatLevels
  skill: skillFeatLevels
  general: generalFeatLevels
free_archetype_levels: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20]
# From each level on, the rank to which a skill increase can go.
rank_ceilings: {1: 2, 7: 3, 15: 4}
boosts_at_once: 4
free_ancestry_boosts: 2
# From this modifier on, it takes two boosts to gain one.
partial_boosts_from: 4
feats_between_dedications: 2
# Feats with these traits take slots that only their own variant rule gives.
traits_outside_slots: [mythic]
# For a plan's file, where the plan leaves the choice open.
usual_ancestry: human
some_lore: guild-lore

slot_names:
  ancestry: ancestry feat
  class: class feat
  skill: skill feat
  general: general feat
  archetype: free archetype feat
  class-archetype: class archetype
  own-ancestry: ancestry
  own-heritage: heritage
  own-background: background
  ancestry-boost: ancestry boost
  background-boost: background boost
  key-boost: key attribute
  boost: attribute boost
  training: skill training
  increase: skill increase

# The paths that hold ranks, and the quantity that each is.
ranks:
  'system\.skills\.([\w-]+)\.rank': 'skill:{}:rank'
  'system\.saves\.(\w+)\.rank': 'save:{}:rank'
  'system\.(perception)\.rank': '{}:rank'
  'system\.proficiencies\.(spellcasting)\.rank': '{}:rank'
  'system\.proficiencies\.defenses\.(unarmored|light|medium|heavy)\.rank': 'defense:{}:rank'
  'system\.proficiencies\.attacks\.(unarmed|simple|martial|advanced)\.rank': 'attack:{}:rank'
  'system\.proficiencies\.classDCs\.([\w-]+)\.rank': 'class-dc:rank'
# Other paths whose writing gives an option. {} is the value.
written_options:
  system.details.ancestry.countsAs: 'ancestry-feats:{}'
  system.details.ancestry.versatile: 'ancestry-feats:{}'
  system.attributes.familiarAbilities.value: self:has-familiar
  system.resources.focus.max: focus-pool
# A choice's filter may ask for an item with a trait that the character supplies.
supplied_traits:
  '{actor|system.details.class.trait}': class
  '{actor|system.details.ancestry.trait}': self:ancestry
  '{actor|system.details.ancestry.adopted}': ancestry-feats
  '{actor|system.details.ancestry.versatile}': ancestry-feats
  '{actor|system.details.heritage.trait}': ancestry-feats
# An option that comes with another.
implied:
  focus-pool: [self:caster:category:focus]
  sense:greater-darkvision: [sense:darkvision, sense:low-light-vision]
  sense:darkvision: [sense:low-light-vision]

# Foundry's spellings of options that prerequisites ask for too.
same_options:
  deity: has-deity
  'deity:primary:font:(\w+)': 'deity:font:{}'
  'deity:primary:sanctification:(?:can|must):(\w+)': 'deity:sanctification:{}'

# The starts of options that a player may simply choose. A plan lists them as conditions.
elective: ['deity:', has-deity, 'language:']
# And of those that a character can have though no item gives them. A plan leans on these only as a last resort.
open_in_plans: ['spell:', 'has-spell-trait:', languages, has-companion, 'self:caster:tradition:', 'self:trait:holy',
                'self:trait:unholy']
# A file does not record these, so their absence is a question for the GM.
open_in_files: [language]
# Nor these, if it lists no spells or no deity.
open_without_spells: ['spell:', 'has-spell-trait:']
open_without_deity: [deity, has-deity]
# These rest on choices, so an unanswered choice leaves them open.
open_without_choices: ['choice:', 'has-tag:', 'divine-font:', 'sanctification:', 'self:trait:holy', 'self:trait:unholy']

# Each pattern is tried on each sentence of a description, in lower case. `casters` limits it to items that bring
# spellcasting. A `doubtful` gain can turn an unmet prerequisite into a question, and never into a yes. KIND is the kind
# of subclass that the item is, such as bloodline.
prose:
  - {pattern: '(?:as (?:an? )?|an? |these |are |is )(?:[\w-]+ ){0,3}innate (?:\w+ )?(?:spell|cantrip)',
     gives: [self:caster, self:caster:category:innate]}
  - {pattern: '(arcane|divine|occult|primal) innate|innate (arcane|divine|occult|primal)',
     gives: ['self:caster:tradition:{}'], doubtful: true}
  - {pattern: '^\W*(?:spell list|tradition)\W+(arcane|divine|occult|primal)', gives: ['self:caster:tradition:{}', 'subclass-tradition:KIND:{}']}
  - {pattern: '(arcane|divine|occult|primal) (?:\w+ )?(?:spell|cantrip|tradition)', casters: true,
     gives: ['self:caster:tradition:{}']}
  - {pattern: 'spell repertoire', casters: true, gives: [self:caster:category:spontaneous]}
  - {pattern: 'can prepare', casters: true, gives: [self:caster:category:prepared]}
  - {pattern: 'basic (?:bounded )?spellcasting', gives: [self:caster, self:caster:slots]}
  - {pattern: '(?:gain|start with|have|get) a focus pool|(?:gain|learn) .{0,60}(?:focus|domain|devotion|order|qi|ki|warden|revelation|bloodline|conflux|school|composition) spell',
     gives: [focus-pool]}
  - {pattern: '(?:gain|have|sent you|send) (?:\w+ ){0,3}familiar\b(?! abilit)', gives: [self:has-familiar]}
  - {pattern: '(?:gain|have) (?:the services? of )?an? (?:[\w-]+ ){0,3}companion', gives: [has-companion]}
  - {pattern: '(?:gain|have) (?:an? )?(fly|swim|climb|burrow) speed', gives: ['speed:{}'], doubtful: true}
  - {pattern: 'gain (?:the )?(greater darkvision|darkvision|low-light vision|scent|tremorsense)', gives: ['sense:{}'],
     doubtful: true}
  - {pattern: 'gain the (\w+) trait', gives: ['self:trait:{}'], doubtful: true}
  - {pattern: 'gain an? (\w+) (?:ranged )?unarmed (?:attack|strike)', gives: ['strike:{}'], doubtful: true}
gaining: '\b(?:gains?|learns?|receives?|grants?|can cast|choose)\b'
conditional: '\bif you(?:’re|''re| are| have| already| were)\b'
raises_a_rank: '\b(?:become|increases?)\b.{0,80}\b(?:expert|master|legendary)\b|gain (?:expert|master|legendary)|skill increase|you are an expert'
feat_at_half_level: 'you gain (?:one|an?) (\w+) feat\b.{0,200}half your'
bends_dedication_rule: 'dedication.{0,120}(?:even if|other than|except|one other feat)|even if.{0,160}dedication|dedication feat until.{0,160} or '
repeatable: 'can (?:select|take|choose|gain) this feat (?:more than once|multiple times|a second time|twice|again|up to)'
