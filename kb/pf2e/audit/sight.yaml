# What a predicate cannot see, by where it is tested. Options are written as in options.yaml.
#
# A row covers the rules with one of its `keys` and none of its `except_keys`, whose other fields have the values
# under `when` and none under `unless`. With `statistics`, it covers a selector that reaches those and no other
# (the names are those of reach.yaml). With `before`, it covers rules that run earlier than that phase.
# A row is about the field `predicate` unless it names another. One that is not `sure` yields warnings: a macro, or
# another release of Foundry, may supply the option.

options:
  roll: &roll
    - "{check,action,self:action,target,origin,item,map,proficiency,damage}:**"
    - "{target,origin}"
  weapon: &weapon
    - "item:{melee,ranged,thrown,thrown-melee}"
    - "item:{damage:die,damage-dice,range-increment,reload,group}:**"
    - "item:trait:{agile,backswing,finesse,forceful,propulsive,reach,sweep,twin,unarmed}"
  # The rules that are tested once, as the creature is prepared.
  at_once: &at_once [ActiveEffectLike, ActorTraits, CreatureSize, DexterityModifierCap, ItemAlteration, Strike]

blind:
  - statistics: [hp, "*-speed"]
    keys: [FlatModifier, AdjustModifier]
    cannot_see: *roll
    because: Hit Points and Speeds are worked out apart from any roll
    sure: true
  # Older releases show a ChoiceSet its own item after `item:`.
  - keys: [ChoiceSet]
    cannot_see: ["{check,action,self:action,target,map,proficiency,damage}:**"]
    because: a choice is made apart from any roll
    sure: true
  - keys: [BaseSpeed, Sense, TempHP, TokenEffectIcon, TokenImage, TokenLight, TokenName]
    cannot_see: *roll
    because: this element takes effect apart from any roll
    sure: true
  - statistics: [ac, "{SAVES}", "{SAVES}-dc"]
    except_keys: [EphemeralEffect]
    cannot_see: ["target:{trait,condition,effect,mark,size,level,type,mode,distance,ancestry,heritage}:**",
                 "target:{ally,enemy,creature}"]
    because: on a defense the creature is itself the target, and the other creature is `origin`
    instead: {"target:": "origin:"}
  - statistics: ["{SAVES}", "{SAVES}-dc", perception, perception-dc, initiative]
    keys: [FlatModifier]
    cannot_see: ["map:**"]
    because: only attacks take a multiple attack penalty
  # Athletics is left out, since Trip and its like may be done with a weapon.
  - statistics: ["{perception,acrobatics,arcana,crafting,deception,diplomacy,intimidation,medicine,nature,lore}{,-dc}",
                 "{occultism,performance,religion,society,stealth,survival,thievery}{,-dc}", initiative, "initiative:*"]
    cannot_see: *weapon
    because: this check is made with no weapon
  - statistics: [damage, spell-damage, spell-healing, inline-damage, inline-healing, "damage:*"]
    cannot_see: ["check:{type,statistic,total}:**"]
    because: a damage roll knows only the outcome of the check before it
  - keys: [FlatModifier, AdjustModifier, RollTwice, SubstituteRoll, MultipleAttackPenalty]
    cannot_see: ["check:total:**"]
    because: modifiers are settled before the die is rolled
    sure: true
  - keys: [FlatModifier, RollTwice, SubstituteRoll]
    statistics: [attack, spell-attack, "attack:*", ac, "{SAVES,SKILLS,perception}{,-dc}", lore, initiative, "initiative:*"]
    cannot_see: ["check:outcome:**"]
    because: a check has no outcome until its modifiers are settled
  - keys: [FlatModifier, DamageDice, RollTwice, SubstituteRoll, AdjustDegreeOfSuccess]
    cannot_see: ["{bonus,penalty,modifier,dice}:{slug,type,value,tag,ability,number,faces}:**"]
    because: only a rule that adjusts a modifier or dice is told about them
    sure: true
  - keys: [AdjustDegreeOfSuccess, MultipleAttackPenalty, RollTwice, SubstituteRoll]
    cannot_see: ["parent:**"]
    because: this element is not shown its own item
  - field: definition
    keys: [AdjustStrike, MartialProficiency]
    cannot_see: ["{self,target,origin,check,action,parent,feat,feature,class,skill}:**"]
    because: a definition sees the item and nothing else
    move_to: predicate

  - keys: *at_once
    unless: &lazy {property: [description, pd-recovery-dc]}
    before: ranks
    cannot_see: &ranks
      - "{skill,save,attack,defense}:*:rank:#"
      - "{perception:rank,hands-free,hands-free:but-really}:#"
      - "{attribute,self:mode}:**"
      - "self:{armored,shield:raised}"
    because: Foundry sets it only after the phase applyAEs
    phase: beforeDerived
  - keys: [RollOption]
    when: {toggleable: true}
    before: ranks
    cannot_see: *ranks
    because: Foundry sets it only after the phase applyAEs, in which this toggle is offered or not
    phase: beforeDerived
  - keys: *at_once
    unless: *lazy
    before: statistics
    cannot_see: &statistics ["{hp-percent,hp-remaining}:#", "{speed,self:size}:*"]
    because: Foundry sets it only after the phase beforeDerived
    phase: afterDerived
  - keys: [RollOption]
    when: {toggleable: true}
    before: statistics
    cannot_see: *statistics
    because: Foundry sets it only after the phase beforeDerived, and this toggle is offered or not before that
    phase: afterDerived
