# Phrases that the grammar cannot reach, or would take for the name of one item. Their meanings are model-labelled.
# An entry that names something which the packs lack is passed over.
format: 1
phrases:
  # Also the name of a spell or a feat
  darkvision: {option: "sense:darkvision"}
  low-light vision: {option: "sense:low-light-vision"}
  focus pool: {option: focus-pool}

  # Items whose own text says that they count as another
  leaf order: {any: [leaf order, cultivation order, spore order]}
  mastermind racket: {any: [mastermind racket, Mastermind's Eye]}
  draconic bloodline: {any: [draconic bloodline, wyrmblessed bloodline]}
  Shape of the Dragon: {any: [Shape of the Dragon, Shape of the Cloud Dragon]}

  # Slips in the text, and names that became one answer to a choice
  Consults the Spirits: Consult the Spirits
  flame stone storm or wave order: flame, stone, storm, or wave order
  trained in Diplomacy as well as either Arcana, Nature Occultism, or Religion:
    trained in Diplomacy as well as either Arcana, Nature, Occultism, or Religion
  Iruxi Armaments (Claws): {option: "choice:iruxi-armaments:claw"}
  Iruxi Armaments (Fangs): {option: "choice:iruxi-armaments:fangs"}
  Iruxi Armaments (Tail): {option: "choice:iruxi-armaments:tail"}
  Living Hair: {all: [Witch's Armaments, {option: "choice:witchs-armaments:hair"}]}

  # Magic
  spellcasting class feature: {option: "self:caster:slots"}
  spell repertoire or ability to prepare spells: ability to cast spontaneous or prepared spells
  bloodline spell: Bloodline Spells or Basic Bloodline Spell
  initial revelation spell: Revelation Spells or First Revelation
  curriculum spells: {all: [wizard, {not: School of Unified Magical Theory}]}
  spellbook:
    any:
      - wizard, magus, Wizard Dedication, or Magus Dedication
      - all: [ability to cast spells, {story: keeps a spellbook}]
  domain spells: &domain-spell
    any:
      - Domain Initiate or Deity's Domain
      - all: [ability to cast focus spells, {story: one of them is a domain spell}]
  domain spell: *domain-spell
  initial domain spell: *domain-spell
  ability to cast a ritual: {any: [Ritualist Dedication, {story: knows a ritual}]}
  ability to create or control undead: &undead
    any: [ability to cast summon undead, ability to cast bind undead, {story: can create or control undead}]
  able to create or control undead: *undead
  ability to permanently create or control undead:
    any: [ability to cast create undead, {story: can permanently create or control undead}]

  # Deities
  deity that allows clerics to have both fonts: {all: [{option: "deity:font:heal"}, {option: "deity:font:harm"}]}
  worships Pharasma or a psychopomp usher:
    any: [worships Pharasma, {all: [{option: has-deity}, {story: the deity is a psychopomp usher}]}]
  you follow a good-aligned deity or patron:
    any: [you follow a good-aligned deity, {all: [witch patron, {story: the patron is good}]}]
  cleric with a negative font, oracle of bones, or necromancer wizard:
    any: [harmful font, bones mystery, {all: [wizard, {story: is a necromancer}]}]

  # Class features
  an implement that grants a reaction: amulet, bell, or weapon implement
  mortal weakness: Exploit Vulnerability
  personal antithesis: Exploit Vulnerability
  initial modification: {any: [inventor, Basic Modification]}
  your eidolon is a phantom: anger phantom eidolon or devotion phantom eidolon
  sneak attack 2d6: Sneak Attack and level 5
  sneak attack 3d6: Sneak Attack and level 11
  sneak attack 4d6: Sneak Attack and level 17
  precise strike 3d6: Precise Strike and level 5
  precise strike 4d6: Precise Strike and level 9
  precise strike 5d6: Precise Strike and level 13
  precise strike 6d6: Precise Strike and level 17
  two or more kinetic elements: {count: 2, any: [Air Gate, Earth Gate, Fire Gate, Metal Gate, Water Gate, Wood Gate]}
  exactly one kinetic element:
    all: [kineticist kinetic gate, {not: two or more kinetic elements}]
  one or more stance impulses that affect your kinetic aura:
    all: [a stance feat, an impulse feat, {story: the stance affects the kinetic aura}]
  an instinct that allows you to change your additional damage from Rage to a different damage type:
    all: [barbarian instinct, {story: the instinct changes the type of Rage's damage}]
  initial deed that allows you to Interact to draw a weapon:
    all: [gunslinger way, {story: its initial deed draws a weapon}]

  # Ancestries
  living creature: {not: {any: [{option: "self:trait:undead"}, {option: "self:trait:construct"}]}}
  fox alternate form: Earthly Wilds Kitsune or Dark Fields Kitsune
  Change Shape with a fox alternate form: fox alternate form
  tailless alternate form:
    any: [Celestial Envoy Kitsune, Empty Sky Kitsune, Frozen Wind Kitsune, Palace Echoes Kitsune]
  arctic elf, cavern elf, desert elf, woodland elf, or any other elf heritage based on adapting to an environment:
    arctic elf, cavern elf, desert elf, or woodland elf
  you are an Ilverani elf: {all: [elf ancestry, {story: is of the Ilverani}]}
  Yaksha heritage with an edict that requires you to confront a certain type of creature:
    all: [yaksha ancestry, {story: an edict requires confronting a type of creature}]
  you possess a Strike from a nagaji heritage or ancestry feat that deals poison damage:
    any: [venomous spit unarmed attack, {story: has another such Strike}]
  you have permanent wings (such as from an ancestry or graft): {any: [fly Speed, {story: has permanent wings}]}
  your animal shape has a land Speed only: werebear, wereboar, weremoose, wererat, weretiger, or werewolf
  your animal shape is not Small: {not: wererat}

  # Feats
  Assurance in that skill:
    any:
      - all: [expert in Arcana, Assurance in Arcana]
      - all: [expert in Crafting, Assurance in Crafting]
      - all: [expert in Medicine, Assurance in Medicine]
      - all: [expert in Nature, Assurance in Nature]
      - all: [expert in Occultism, Assurance in Occultism]
      - all: [expert in Religion, Assurance in Religion]
      - all: [expert in Society, Assurance in Society]
      - all: [expert in Lore, Assurance, {story: the Assurance is in that Lore}]
  at least two other class feats from the Oozemorph archetype:
    count: 2
    any: [Disturbing Defense, Hideous Ululation, Peculiar Anatomy, Rubbery Skin, Uncanny Suction, Vacate Vision]
  Animal Empathy or the ability to speak with a type of animal:
    any: [Animal Empathy, {story: can speak with a type of animal}]
  expert in Arcana and Crafting, or an ally with expert proficiency in those skills willing to augment you:
    any: [expert in Arcana and Crafting, {story: has a willing ally who is an expert in both}]

  # Companions
  construct companion:
    any:
      - construct innovation or Prototype Companion
      - all: [{option: has-companion}, {story: the companion is a construct}]
  you don't have an animal companion, construct companion, or other companion that functions similarly:
    not: {option: has-companion}
  you have multiple animal companions: {all: [{option: has-companion}, {story: has more than one animal companion}]}
  at least one inactive undead companion whose remains or anchor are currently in your possession:
    all: [{option: has-companion}, {story: holds the remains or anchor of an inactive undead companion}]

  # What happened at the table, or how the character looks
  a sphinx or living monolith with this feat performs a ritual with you: {story: took part in the ritual}
  you have a hand free and aren't already wielding a spectral dagger: {story: has a hand free when using it}
  hero-god accomplishment: {story: has a hero-god's accomplishment}
  you are cursed or have previously been cursed: {story: is or was cursed}
  you are dead and were mummified (by natural or ritualistic means): {story: died and was mummified}
  you have a metal or ceramic body: {story: has a metal or ceramic body}
  you must have a signature trick: {story: has a signature trick in the circus}
  you own a beast gun and have slain the type of creature associated with your beast gun in a fair hunt:
    story: has slain the creature of their beast gun in a fair hunt
  ? >-
    You have a long prehensile tongue or a tail. At the GM's discretion, similar flexible appendages, such as tentacles,
    can be used to qualify instead
  : {story: "has a prehensile tongue, a tail or the like"}
