# Game words for the parts of a requirement. The first shape that fits is used, and * stands for one segment.
# {FORM N} is the Nth such segment: `name` is the item's own name, `item` that of a feat or feature with that slug,
# and `title`, `words` and `attribute` spell the segment out. {amount}, {signed}, {rank} and {size} are the threshold.

options:
  feat:*: the feat {name 1}
  feature:*: the feature {name 1}
  class:*: the {name 1} class
  heritage:*: the {name 1} heritage
  self:ancestry:*: the {name 1} ancestry
  background:*: the {name 1} background
  deity:font:*: a deity who grants the {words 1} font
  deity:domain:*: a deity with the {words 1} domain
  deity:sanctification:*: a deity who allows {words 1} sanctification
  deity:*: the deity {name 1}
  has-deity: a deity
  spell:*: the spell {name 1}
  has-action:*: the action {name 1}
  has-tag:*: a {words 1}
  has-trait:*: a feat or feature with the {words 1} trait
  has-spell-trait:*: a spell with the {words 1} trait
  self:trait:*: the {words 1} trait
  choice:*:*: "{title 2} chosen for {item 1}"
  sense:low-light-vision: low-light vision
  sense:*: "{words 1}"
  speed:*: a {words 1} Speed
  strike:*: a {words 1} unarmed attack
  language:*: the {title 1} language
  self:caster: the ability to cast spells
  self:caster:slots: spell slots
  self:caster:tradition:*: the ability to cast {words 1} spells
  self:caster:category:*: the ability to cast {words 1} spells
  subclass-tradition:*:*: a {words 2} {words 1}
  focus-pool: a focus pool
  self:has-familiar: a familiar
  has-companion: a companion
  divine-font:*: the {words 1} font
  werecreature:*: a {words 1}
  elementalist:*: the philosophy {title 1}

quantities:
  self:level: level {amount}
  self:size: "{size} or larger"
  attribute:*:mod: "{attribute 1} {signed}"
  skill:lore:rank: "{rank} in a Lore skill"
  skill:*:rank: "{rank} in {title 1}"
  save:*:rank: "{rank} in {title 1} saves"
  perception:rank: "{rank} in Perception"
  defense:unarmored:rank: "{rank} in unarmored defense"
  defense:*:rank: "{rank} in {words 1} armor"
  attack:any:rank: "{rank} in a weapon or unarmed attack"
  attack:unarmed:rank: "{rank} in unarmed attacks"
  attack:*:rank: "{rank} in {words 1} weapons"
  spellcasting:rank: "{rank} in spell attacks and DCs"
  class-dc:rank: "{rank} in class DC"
  class:hp: a class with {amount} or more Hit Points per level
  times-taken:*:*: "an earlier {item 2}"
  languages:count: "{amount} or more languages"
