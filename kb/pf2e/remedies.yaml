# What can happen at a Pathfinder table, how much it takes, and what cannot. docs/remedies.md describes the format.

# Effort: 1 costs nothing, 2 is a matter of what is rolled, 3 and 4 take an action, 5 and 6 take the right foe or
# friend, 8 and 9 are harm to oneself, and 20 or more takes levels or downtime.
changes:
  switch-on: {effort: 1, flags: [--option, "{option}"], text: "switch on the toggle “{name}”"}
  switch-off: {effort: 1, flags: [--no-option, "{option}"], text: "switch off the toggle “{name}”"}
  switch-on-if-offered: {effort: 1, flags: [--toggle, "{option}"], text: "switch on the toggle “{name}”"}
  select: {effort: 1, flags: [--toggle, "{option}"], text: "set the toggle “{name}” to {word}"}
  substitute: {effort: 1, flags: [--option, "{option}"], text: "choose {name} in place of the die"}
  choose: {effort: 1, flags: [--choose, "{slug}:{flag}={word}"], text: "answer the choice of {name} with {word}"}
  circumstance: {effort: 2, flags: [--option, "{option}"], text: "roll when {present}"}
  avoid: {effort: 2, flags: [--no-option, "{option}"], text: "roll when {absent}"}
  number: {effort: 2, flags: [--option, "{option}:{number}"], text: "roll when {quantity} is {number}"}
  nth-attack: {effort: 2, flags: [--nth-attack, "{word}"], text: "make it attack number {word} of the turn"}
  distance: {effort: 3, flags: [--distance, "{number}"], text: "be {number} feet from {who}"}
  cast-at: {effort: 3, flags: [--rank, "{number}"], text: "cast it at rank {number}"}
  grip: {effort: 3, flags: [--grip, "{slug}={number}"], text: "hold {name} in {word}"}
  hold: {effort: 3, flags: [--equip, "{slug}"], text: "hold {name}"}
  stow: {effort: 3, flags: [--stow, "{slug}"], text: "put away {name}"}
  raise-shield: {effort: 3, flags: [--with, raise-a-shield], text: Raise a Shield}
  use: {effort: 3, flags: [--with, "{slug}"], text: "use {giver}"}
  end: {effort: 4, flags: [--without, "{slug}"], text: "be rid of {name}"}
  flank: {effort: 4, flags: [--option, "self:flanking"], text: flank the target}
  inflict: {effort: 4, flags: [--target-with, "{slug}"], text: "make {who} {slug}"}
  inflict-value: {effort: 4, flags: [--target-with, "{slug}={number}"], text: "make {who} {slug} {number}"}
  wear: {effort: 5, flags: [--equip, "{slug}"], text: "put on {name}"}
  take-off: {effort: 5, flags: [--stow, "{slug}"], text: "take off {name}"}
  face-trait: {effort: 5, flags: [--target-is, "{slug}"], text: "be up against something with the {slug} trait"}
  face-size: {effort: 5, flags: [--target-is, "{word}"], text: "be up against a {word} creature"}
  face-level: {effort: 5, flags: [--target-is, "level={number}"], text: "be up against a creature of level {number}"}
  face-effect: {effort: 5, flags: [--target-with, "{slug}"], text: "be up against a creature under {name}"}
  invest: {effort: 6, flags: [--invest, "{slug}"], text: "invest {name}"}
  divest: {effort: 6, flags: [--divest, "{slug}"], text: "leave {name} uninvested"}
  receive: {effort: 6, flags: [--with, "{slug}"], text: "get {name} from an ally, a spell or an item"}
  obtain: {effort: 7, flags: [--with, "{slug}"], text: "wear {kind} armor, such as {name}"}
  suffer: {effort: 8, flags: [--with, "{slug}"], text: "become {slug}"}
  suffer-value: {effort: 8, flags: [--with, "{slug}={number}"], text: "become {slug} {number}"}
  hit-points: {effort: 9, flags: [--hp-percent, "{number}"], text: "be at {number}% of full Hit Points"}
  unusual-action: {effort: 15, flags: [--option, "{option}"], text: "roll when {present}, should the GM allow that here"}
  train: {effort: 20, flags: [--train, "{slug}={word}"], text: "become {word} in {name}"}
  level: {effort: 25, flags: [--at-level, "{number}"], text: "reach level {number}"}
  retrain: {effort: 22, flags: [--without, "{slug}"], text: "retrain the feat {name}"}
  feat: {effort: 30, flags: [--with, "{slug}"], text: "take the level {level} feat {name}, once its prerequisites are met"}
  learn: {effort: 32, flags: [--with, "{slug}"], text: "take the level {level} feat {giver} when that is allowed, and use it"}
  later-feat: {effort: 35, flags: [--at-level, "{level}", --with, "{slug}"],
               text: "reach level {level} and take the feat {name}, once its prerequisites are met"}
  later-learn: {effort: 37, flags: [--at-level, "{level}", --with, "{slug}"],
                text: "reach level {level}, take the feat {giver} when that is allowed, and use it"}

# Why something cannot be otherwise. A proof that there is no remedy rests on these.
laws:
  question: the question itself says so
  bounds: it cannot go that far
  supplied: the roll itself settles that
  build: that is part of how {self} is built
  feature: no level of {self}’s class changes that
  attribute: attribute modifiers rise only with the boosts of a build
  rising: levels and ranks are not lost, and only go so high
  item: that comes with the item
  target: that comes with the creature that the question names
  foreign-feat: that feat is for another class or ancestry
  foreign-effect: only an ability that {self} lacks gives that
  out-of-sight: the rule that sets it does so only later, or for other rolls
  one-action: a roll is for one action
  one-outcome: a check has one outcome
  one-selection: a toggle has one selection
  one-side: no creature is both an ally and an enemy
  one-size: a creature has one size
  one-mode: a creature has one mode of being
  one-value: a quantity has one value at a time
  one-place: a roll is made in one place

# The laws that a later level may overturn. One is relied on only after the last level of the class has been tried.
outgrown: [feature, foreign-effect]

# Why no change is offered, though one may exist. No proof rests on these.
unknown:
  unsupposed: no flag supposes otherwise
  needs-target: give `--target FILE` to try a particular creature
  other-armor: other armor might do; try it with `--with`
  unknown-setter: it looks like an option that some item sets, and none of {self}’s does
  gear: "{self} has no gear that would change that; try some with `--with`"
  magic: a spell or another effect might change that; try one with `--with`
  open-choice: "`--choose` may change that, since the choices of {names} have no answer"
  not-loaded: nothing in the packs that are loaded goes by that name

# The first row that matches an option decides. `give` and `take` name the changes that make it present and absent,
# `find` what the change needs from the creature or the packs, and `law` why there is no change.
options:
  - {match: ["(self|target|origin):(hidden|undetected|unnoticed|concealed|observed)"], give: circumstance}
  - {match: ["self:flanking"], give: flank}
  - {match: ["self:condition:*"], give: suffer, find: condition}
  - {match: ["self:effect:*"], give: use, find: effect}
  - {match: ["(target|origin):mark:*"], give: use, find: mark}
  - {match: ["(target|origin):condition:persistent-damage:*"], law: unsupposed}
  - {match: ["(target|origin):condition:*"], give: inflict, take: avoid, find: condition, hides_toggle: true}
  - {match: ["(target|origin):effect:*"], give: face-effect, find: any-effect, law: question}
  - {match: ["(target|origin):(trait|mode|size|type|level):**"], if: has-target, law: target}
  - {match: ["(target|origin):mode:*"], give: face-trait, law: question, one_at_a_time: one-mode}
  - {match: ["(target|origin):trait:*"], give: face-trait, law: question}
  - {match: ["(target|origin):(type|level|size|ancestry|heritage|effect|condition|armored|negative-healing):**",
             "(target|origin):(armored|negative-healing|caster)"], law: needs-target}
  - {match: ["(target|origin):*"], if: is-side, give: circumstance, one_at_a_time: one-side}
  - {match: ["self:armored"], give: wear, take: take-off, find: armor}
  - {match: ["self:shield:equipped"], give: hold, take: stow, find: shield}
  - {match: ["self:shield:raised"], give: raise-shield}
  - {match: ["self:shield:**", "self:condition:**", "self:(effect|signature):**", "hp-remaining:*"], law: unsupposed}
  - {match: ["feat:*"], give: feat, take: retrain, find: feat, law: build}
  - {match: ["feature:*"], give: level, find: feature, law: build}
  - {match: ["(save|attack|defense):*:rank:*", "(perception|item:proficiency):rank:*", critical-specialization,
             "critical-specialization:usual"], law: feature}
  - {match: ["self:*:from-ancestry"], law: build}
  - {match: ["self:size:*", "speed:*", "self:(low-light-vision|darkvision):**"], law: magic}
  - {match: ["attribute:**"], law: attribute}
  - {match: ["(feat|feature|class|heritage|deity|skill|save|perception|attack|defense|crafting|language):**",
             "self:(trait|type|mode|ancestry|heritage|level|caster):**",
             "self:(creature|caster|negative-healing|has-familiar)", deity], law: build}
  - {match: ["proficiency:*"], give: train, find: rank, law: rising}
  - {match: ["item:equipped"], if: has-item, give: hold, take: stow, find: item}
  - {match: ["item:ammo:**"], if: has-item, law: item, law_if_absent: gear}
  - {match: [magical, "item:magical"], if: has-item, law: item, law_if_absent: magic}
  - {match: ["(item|weapon|spell|spellcasting):**", "(melee|ranged|magical|unarmed|spell|weapon|attack|damage)"],
     if: has-item, law: item}
  - {match: ["parent:tag:*"], give: feat, find: feat, law: item}
  - {match: ["armor:**"], if: on-the-armor, law: item}
  - {match: ["armor:category:*"], give: wear, take: take-off, find: armor-of-category}
  - {match: ["armor:(group|base|slug|trait|material|rune):**"], law: item, law_if_absent: other-armor}
  - {match: ["(parent|armor):**"], law: item}
  - {match: ["check:outcome:*"], give: circumstance, one_at_a_time: one-outcome}
  - {match: ["(check:type|check:statistic|dice|bonus|penalty|modifier|battle-form|critical-specialization):**"],
     law: supplied}
  - {match: ["damage:**"], if: has-item, law: item}
  - {match: ["action:(cost|type):*", "check:substitution:*"], give: circumstance}
  - {match: ["action:*", "action:*:**", "self:action:slug:*"], give: circumstance, find: action,
     one_at_a_time: one-action}
  - {match: ["lighting:*"], give: circumstance, one_at_a_time: one-place}
  - {match: ["(item|self:action|origin:action|origin:item|inflicts|terrain|encounter|self:participant):**"],
     give: circumstance}
  - {match: ["**"], give: circumstance, find: circumstance}

# Numbers, by the prefix of their options. `set` names the change, which goes to a number within `bounds`.
quantities:
  - {match: ["self:level"], if: is-character, set: level, bounds: [1, 20], rises: true, law: rising}
  - {match: ["skill:*:rank"], if: is-character, set: train, bounds: [1, 4], rises: true, law: rising,
     words: [untrained, trained, expert, master, legendary]}
  - {match: ["self:condition:*"], set: suffer-value, find: valued-condition, bounds: [1, 9], rises: true}
  - {match: ["(target|origin):condition:*"], set: inflict-value, find: valued-condition, bounds: [1, 9], rises: true}
  - {match: ["(target|origin):(size|level)"], if: has-target, law: target}
  - {match: ["(target|origin):level"], set: face-level, bounds: [-1, 30]}
  - {match: ["(target|origin):size"], set: face-size, bounds: [0, 5], one_at_a_time: one-size,
     words: [tiny, small, medium, large, huge, gargantuan]}
  - {match: ["(target|origin):distance"], set: distance, bounds: [0, 1000], step: 5}
  - {match: ["item:hands-held"], if: has-item, set: grip, find: item, bounds: [1, 2], words: ["", one hand, two hands]}
  - {match: ["item:rank"], if: has-item, set: cast-at, bounds: [1, 10], rises: true}
  - {match: ["hands-free", "hands-free:but-really"], set: stow, find: held, bounds: [1, 2], rises: true}
  - {match: ["hp-percent"], set: hit-points, bounds: [0, 100]}
  - {match: ["map:increases"], set: nth-attack, bounds: [0, 2], words: ["1", "2", "3"]}
  - {match: ["check:total:natural", "check:roll:total:natural"], set: number, bounds: [1, 20]}
  - {match: ["check:total", "check:total:delta"], set: number, bounds: [-100, 100]}
  - {match: ["encounter:round", "(self|target|origin):participant:initiative:*", "(target|origin):range-increment"],
     set: number, bounds: [1, 100]}
  - {match: ["item:(level|rank)"], if: lacks-item, set: number, bounds: [0, 30]}

# How to say the circumstances that the usual phrases leave obscure.
wording:
  area-effect: the effect covers an area
  backswing-bonus: an earlier attack with this weapon has missed this turn
  damaging-effect: the effect deals damage
  encounter: in an encounter
  "encounter:round": the round
  forceful-bonus: this weapon has already attacked this turn
  sweep-bonus: this weapon has already attacked another target this turn
  twin-bonus: the other weapon of the pair has already attacked this turn
roles: {target: the target, origin: the attacker or source}

# A roll with a weapon or a spell takes its traits from that item, except these, which the action can add.
action_traits: [bravado, concentrate, finisher, flourish, fortune, incapacitation, manipulate, misfortune, move,
  nonlethal, open, press, rage, secret, unstable]
# The actions that belong to particular skills. With another skill, or with a weapon, they take the GM's leave.
skill_actions:
  acrobatics: [balance, maneuver-in-flight, squeeze, tumble-through]
  athletics: [climb, disarm, force-open, grapple, high-jump, long-jump, reposition, shove, swim, trip]
  crafting: [craft, identify-alchemy, repair]
  deception: [create-a-diversion, feint, impersonate, lie]
  diplomacy: [gather-information, make-an-impression, request]
  intimidation: [coerce, demoralize]
  medicine: [administer-first-aid, treat-disease, treat-poison, treat-wounds]
  nature: [command-an-animal]
  performance: [perform]
  society: [create-forgery]
  stealth: [conceal-an-object, hide, sneak]
  survival: [cover-tracks, sense-direction, track]
  thievery: [disable-a-device, palm-an-object, pick-a-lock, steal]
# Armor of each category, for a creature that owns none.
usual_armor: {light: leather-armor, medium: breastplate, heavy: full-plate}
# The traits of feats that any character may come to take.
open_feats: [general, skill, archetype]
# The categories of feat that are chosen, and so can be retrained.
chosen_feats: [ancestry, class, general, skill]
# What gives an effect that a creature can get from somebody else. An effect that nothing is said to give counts too.
shared_effects: [spell, consumable, equipment, weapon, armor, shield]
