# The roll options that Foundry's own code sets and reads. `*` is one segment, `#` a number, and `**` any ending.

# An option that starts in one of these ways is present if the same option, started the other way, is.
mirrors:
  "target:": ["self:"]
  "origin:": ["self:"]
  "origin:item": [item]
  "parent:": ["item:"]
  "armor:": ["item:"]
  "spell:": ["item:"]
  "item:granter:": ["item:"]
  "item:ammo:": ["item:"]
  "item:melee-usage:": ["item:"]
  "item:ranged-usage:": ["item:"]
  "item:origin:": ["origin:"]

set:
  - "{self,target,origin,item,encounter,deity,attack,damage,melee,ranged,magical,critical-specialization}"
  - "{area-effect,area-damage,damaging-effect,unarmed,spell,weapon,secret,fortune,misfortune,hero-points}"
  - "self:{creature,armored,caster,flanking,negative-healing,has-familiar,ally,enemy}"
  - "self:{level,size,distance,range-increment,elevation,cover-bonus}:#"
  - "self:size:{tiny,small,medium,large,huge,gargantuan}"
  - "self:type:{character,npc,familiar,hazard,vehicle,army,party,loot}"
  - "self:mode:{living,undead,construct,object}"
  - "self:shield:{equipped,raised,broken,destroyed}"
  - "self:{participant,signature,ability,caster,cover-level,action:cost,action:type,low-light-vision,darkvision}:**"
  - "self:condition:persistent-damage:*"
  - "{skill}:{SKILLS}:rank:#"
  - "save:{SAVES}:rank:#"
  - "{attack,defense}:*:rank:#"
  - "perception:rank:#"
  - "attribute:{ATTRIBUTES}:mod:#"
  - "proficiency:{RANKS}"
  - "{hp-percent,hp-remaining,hands-free,hands-free:but-really,map:increases}:#"
  - "speed:{land,burrow,climb,fly,swim}"
  - "{encounter,terrain,lighting,deity,spellcasting,crafting,battle-form,damage,dice,bonus,penalty,modifier,language}:**"
  - "action:{cost,type}:**"
  - "action:*:{SKILLS}"
  - "self:action:{melee,ranged}"
  - "item:{origin,reload:-,trait:range,trait:range-increment}"
  - "check:{total,total:delta,total:natural,roll:total:natural}:#"
  - "check:outcome:{critical-success,success,failure,critical-failure}"
  - "check:type:{skill,perception,saving-throw,attack-roll,initiative,flat,counteract,check}"
  - "check:{statistic,reroll}:**"
  - "check:reroll"
  - "armor:strength-requirement-met"
  - "item:{magical,melee,ranged,thrown,thrown-melee,equipped,uninvested,oversized,deity-favored,from-spell,area}"
  - "item:{spell-slot,signature,damage,granter,ammo,cantrip,focus}"
  - "item:{level,rank,hands-held,range-increment,reload,strength,damage-dice,proficiency:rank,duration}:#"
  - "item:{id,action,area,badge,bulk,cast,context,damage,defense,frequency,material,rune,usage,spellcasting}:**"
  - "item:{ancestry,category,range,ritual}:**"
  - "item:rarity:{common,uncommon,rare,unique}"
  - "item:type:{action,affliction,ammo,ancestry,armor,background,backpack,book,campaignFeature,class,condition}"
  - "item:type:{consumable,deity,effect,equipment,feat,feature,heritage,kit,lore,melee,shield,spell,treasure,weapon}"
  - "item:{group:none,slug:basic-unarmed,basic-unarmed,slug:strike}"

# The categories of feat that set `feature:` in place of `feat:`.
features: [ancestryfeature, calling, classfeature, curse, deityboon, pfsboon]

# What follows from each slug, trait, base and group that some item or Strike has.
described:
  slug: ["item:slug:{}", "item:{}"]
  action: ["action:{}", "self:action:slug:{}"]
  trait: ["{}", "trait:{}", "item:trait:{}", "self:action:trait:{}"]
  creature_trait: ["self:trait:{}"]
  base: ["item:base:{}"]
  group: ["item:group:{}"]
# The actions that Foundry rolls and that no item describes.
actions: [strike, cast-a-spell, disable-a-device]

# After these prefixes only Foundry and rules put anything, so nobody at the table would supply another ending.
closed:
  "self:condition": a condition
  "self:effect": an effect
  "self:size": a size
  "self:type": a type of actor
  "self:mode": a mode of being
  "self:shield": a state of a shield
  "self:ancestry": an ancestry
  "self:heritage": a heritage
  "target:mark": a mark that some TokenMark makes
  "origin:mark": a mark that some TokenMark makes
  "heritage": a heritage
  "class": a class
  "feat": a feat
  "feature": a class or ancestry feature
  "skill": a skill's rank
  "save": a save's rank
  "attribute": an attribute's modifier
  "proficiency": a proficiency rank
  "speed": a type of movement
  "check:type": a type of check
  "check:outcome": a degree of success
  "item:type": a type of item
  "item:rarity": a rarity
  "item:slug": an item's slug
  "item:group": a group of weapons or armor
  "item:base": a base item

# Starts that authors write for another. The slip is reported if the mended option exists.
slips:
  "condition:": ["self:condition:"]
  "effect:": ["self:effect:"]
  "size:": ["self:size:"]
  "level": ["self:level"]
  "self:feat:": ["feat:"]
  "self:feature:": ["feature:"]
  "self:class:": ["class:"]
  "self:skill:": ["skill:"]
  "weapon:": ["item:"]
  "self:weapon:": ["item:"]
  "self:": ["self:condition:"]
  "target:": ["target:condition:", "target:trait:"]
  "origin:": ["origin:condition:", "origin:trait:"]

# The words that options are built of. One that is a letter off is reported if the mended option exists.
segments: [self, target, origin, item, parent, action, check, trait, condition, effect, feature, feat, class, skill,
  damage, category, group, base, slug, type, size, terrain, armor, heritage, ancestry, encounter, spellcasting]

# Selectors that authors write as options, and the option that says the same.
selectors:
  "{SKILLS,SAVES,perception}": "check:statistic:{}"
  "{initiative,attack-roll,saving-throw}": "check:type:{}"
  "skill-check": "check:type:skill"
# An initiative roll alone does have the bare name of its statistic.
on_initiative: ["{SKILLS,perception}"]

# The options that change what Foundry does, with no predicate of any rule to read them.
read:
  - "{sweep-bonus,backswing-bonus,ignore-range-penalty,ignore-volley-penalty,critical-specialization,damaging-effect}"
  - "{area-effect,area-damage,incapacitation,magical,nonlethal,secret,fortune,misfortune,action-cost}"
  - "ignore-range-penalty:#"
  - "{armor,action,item,damage,substitute,map,hp-percent}:**"
  - "{self,target,origin}:{condition,trait,mode}:**"
  - "self:{flanking,shield:raised}"

# The GM supplies these, though they look like slips: they depend on who is looking. `never` turns a rule off.
deliberate: ["{self,target,origin}:{hidden,undetected,unnoticed,concealed,observed}", never]

# The other creature sees only the options that start with `self:`, and these do not.
private: ["{target,origin}:{feat,feature,class,skill,save,attribute,perception,speed,hp-percent,hp-remaining}:**"]

# No dialog of a roll lets the GM switch these elements on, so an option that nothing sets turns them off for good.
unattended: [ActiveEffectLike, ActorTraits, AdjustStrike, Aura, BaseSpeed, CreatureSize, FastHealing, GrantItem,
  Immunity, Resistance, Sense, Strike, TempHP, TokenEffectIcon, TokenImage, TokenLight, Weakness]

# Pairs of prefixes that are taken for each other.
confused: [[feat, feature], [effect, condition], [ancestry, heritage], [slug, base]]

# Anyone may put anything after these, whatever some choice offers.
open: [self, target, origin, item, action, inflicts]
