# The types of immunity, weakness and resistance, and what each is met by. Damage types and their
# categories come from damage.yaml.

# Met by damage of that material.
materials: [abysium, adamantine, cold-iron, dawnsilver, djezet, duskwood, inubrix, keep-stone, noqual, orichalcum,
  peachwood, siccatite, silver, sovereign-steel, warpglass]

# Met by that condition.
conditions: [blinded, broken, clumsy, concealed, confused, controlled, dazzled, deafened, doomed, drained, dying,
  encumbered, enfeebled, fascinated, fatigued, fleeing, frightened, grabbed, hidden, immobilized, invisible, off-guard,
  paralyzed, petrified, prone, quickened, restrained, sickened, slowed, stunned, stupefied, unconscious, wounded]

# Met by an item with that trait; the second list also by an action with it.
item_traits: [air, alchemical, auditory, disease, earth, light, metal, olfactory, prediction, radiation, time, visual,
  water, wood]
action_traits: [arcane, divine, holy, occult, primal, unholy]

# These take the place of any entry above.
definitions:
  adamantine: [{or: ["damage:material:adamantine", "damage:material:keep-stone"]}]
  all-damage: [damage]
  area-damage: [area-damage]
  arrow-vulnerability: ["item:group:bow"]
  axe-vulnerability: ["item:group:axe"]
  axes: ["item:group:axe"]
  cold-iron: [{or: ["damage:material:cold-iron", "damage:material:sovereign-steel"]}]
  critical-hits: ["check:outcome:critical-success"]
  damage-from-spells: &spell-damage [damage, {or: ["item:type:spell", "item:from-spell", "item:trait:impulse"]}]
  emotion: ["item:type:effect", "item:trait:emotion"]
  fear-effects: ["item:type:effect", "item:trait:fear"]
  ghost-touch:
    - or: ["item:rune:property:ghost-touch", "item:rune:property:astral", "item:rune:property:greater-astral"]
  magic: [{or: ["item:type:spell", "item:from-spell", "origin:action:trait:impulse"]}]
  magical: [{or: ["item:magical", "origin:action:trait:magical"]}]
  mental: [{or: ["damage:type:mental", {and: ["item:type:effect", "item:trait:mental"]}]}]
  non-magical: [{not: "item:magical"}]
  object-immunities:
    - or:
        - or: ["damage:type:bleed", "damage:type:mental", "damage:type:poison", "damage:type:spirit"]
        - and:
            - "item:type:condition"
            - or: ["item:slug:doomed", "item:slug:drained", "item:slug:fatigued", "item:slug:paralyzed",
                "item:slug:sickened", "item:slug:unconscious"]
  persistent-damage:
    - or: ["damage:category:persistent", {and: ["item:type:condition", "item:slug:persistent-damage"]}]
  precision: ["damage:component:precision"]
  silver: [{or: ["damage:material:silver", "damage:material:dawnsilver"]}]
  spells: *spell-damage
  splash-damage: ["damage:component:splash"]
  unarmed-attacks: ["item:category:unarmed"]
  weapons: ["item:type:weapon", {not: "item:category:unarmed"}]

old_names: {darkwood: duskwood, flat-footed: off-guard, mithral: dawnsilver, negative: void, positive: vitality}

# Valid types that no roll option tells. They are listed, and left to the players.
not_automated: [aging, chaotic, curse, custom, death-effects, detection, evil, fortune-effects, glass, good, healing,
  illusion, inhaled, lawful, misfortune-effects, mythic, necromancy, nonlethal, nonlethal-attacks, plant, polymorph,
  possession, protean-anatomy, salt, salt-water, scrying, sleep, spell-deflection, swarm-attacks, swarm-mind, trip,
  vampire-weaknesses, vorpal, vorpal-adamantine, vorpal-fear, vulnerable-to-sunlight, weapons-shedding-bright-light]

# Immunities that rule out a whole effect with this trait. Foundry leaves them to the players; `odds` applies them.
whole_effects: {curse: curse, death-effects: death, disease: disease, emotion: emotion, fear-effects: fear,
  healing: healing, illusion: illusion, mental: mental, nonlethal-attacks: nonlethal, poison: poison,
  polymorph: polymorph, sleep: sleep}
# These leave the damage of other types: a blast of acid and poison still burns, and healing still harms the undead.
parts_of_effects: [healing, mental, poison]
# The only ones that stop a Strike. Its other traits tell of what comes with the wound, such as a disease.
whole_strikes: [nonlethal-attacks]

# Types of healing that do nothing for a creature of which the predicate holds.
unhealed:
  vitality: ["self:negative-healing"]
  void: [{not: "self:negative-healing"}]

# The trait that makes an attack deal its splash damage on a failure. Other splash, such as scatter's, needs a hit.
splashes_on_a_miss: splash

# Defenses against one part of an instance of damage. Only an immunity undoes the doubling of a critical hit.
parts:
  immunity: {critical-hits: doubling, precision: precision, splash-damage: splash}
  weakness: {precision: precision, splash-damage: splash}
  resistance: {precision: precision, splash-damage: splash}

# Weaknesses to what is not itself damage. Each adds its value once to a whole roll.
once: [air, arcane, arrow-vulnerability, axe-vulnerability, divine, earth, ghost-touch, holy, metal, occult, primal,
  radiation, spells, unholy, water, wood]

# For creatures other than characters.
trait_immunities:
  construct:
    unless: [eidolon]
    types: [bleed, death-effects, disease, doomed, drained, fatigued, healing, nonlethal-attacks, paralyzed, poison,
      sickened, spirit, unconscious, vitality, void]
  mindless: {types: [mental]}
  swarm: {types: [grabbed, prone, restrained]}

# Damage types that do nothing to a creature of which the predicate holds.
unaffected:
  vitality: [{not: "self:negative-healing"}]
  void: [{or: ["self:negative-healing", "self:mode:construct"]}]
  bleed: [{not: "self:mode:living"}]

# By an option of the damage: the types whose resistances it ignores.
ignores_resistance:
  "item:rune:property:greater-brilliant": [fire, spirit, vitality]
  "item:rune:property:greater-corrosive": [acid]
  "item:rune:property:greater-decaying": [void]
  "item:rune:property:greater-flaming": [fire]
  "item:rune:property:greater-frost": [cold]
  "item:rune:property:greater-shock": [electricity]
  "item:rune:property:greater-thundering": [sonic]

# By an option of the damage: the other type that it counts as, where the target is less protected against that.
counts_as:
  "item:trait:concussive": {piercing: bludgeoning, bludgeoning: piercing}

# A weapon of this material halves any Hardness up to its own, which depends on its grade.
halves_hardness: {material: adamantine, grades: {low: 0, standard: 10, high: 13}}

# What calls for a flat check before an attack or a targeted effect.
flat_checks:
  target: [concealed, hidden, undetected, invisible]
  self: [blinded, dazzled]
