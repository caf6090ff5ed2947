# Which feature of packs/ a stat block's trait is. The first row that fits decides.
#
# names     the traits to try it on, if not the feature's own name
# gist      a pattern for the whole description, less the filler of words.yaml. {V0} is a number, {V0:word} a word,
#           {V0:type} a damage type, {V0:attack} one of its attacks, and {~5} up to five words, none of them
#           among the `limits`. {~~5} is any five: a passage that `omits` owns up to
# given     variables that the pattern does not give
# included  the printed attacks already have the feature's V0dV1 of this type, or its extra `die`
# proviso   what may follow the name in brackets, as the feature covers it
# omits     what this wording has and the feature lacks

- feature: Pack Tactics
  gist: advantage attack against if one allies within 5 ally not incapacitated
- feature: Blood Frenzy
  gist: advantage melee attack against not all hp
- feature: Grappler
  gist: advantage attack against grappled
- feature: Ambusher
  gist: first round combat advantage attack against surprised
- feature: Assassinate
  gist: first turn advantage attack against not taken turn hit scores against surprised critical hit
- feature: Reckless
  gist: start turn gain advantage all melee weapon attack turn but attack against advantage until start next turn
- feature: Sunlight Sensitivity
  gist: while sunlight disadvantage attack wisdom perception checks sight
- feature: Light Sensitivity
  gist: while bright light disadvantage attack wisdom perception checks sight
- feature: Sunlight Weakness
  gist: while sunlight disadvantage attack checks save
- feature: Aversion of Fire
  gist: if takes fire disadvantage attack checks until end next turn
- feature: Keen Smell
  gist: advantage wisdom perception checks smell
- feature: Keen Hearing
  gist: advantage wisdom perception checks hearing
- feature: Keen Sight
  gist: advantage wisdom perception checks sight
- feature: Keen Hearing and Smell
  gist: advantage wisdom perception checks hearing smell
- feature: Keen Hearing and Sight
  gist: advantage wisdom perception checks hearing sight
- feature: Keen Sight and Smell
  gist: advantage wisdom perception checks sight smell
- feature: Keen Senses
  gist: advantage wisdom perception checks sight hearing smell
- feature: Camouflage
  names: [Stone Camouflage, Snow Camouflage, Underwater Camouflage]
  gist: advantage dexterity stealth checks hide {V0:word}y terrain
- feature: Camouflage
  names: [Stone Camouflage, Snow Camouflage, Underwater Camouflage]
  gist: advantage dexterity stealth checks while underwater
  given: {V0: water}
- feature: Inscrutable
  gist: immune sense emotions{~~8} insight checks{~3} disadvantage
- feature: Magic Resistance
  gist: advantage save against spells magical
- feature: Magic Resistance
  names: [Limited Magic Immunity]
  gist: not affected detected spells{~~5} advantage save against all spells magical
  omits: its immunity to spells of low level
- feature: Legendary Resistance
  gist: if fails save choose succeed
- feature: Brave
  gist: advantage save against frightened
- feature: Dark Devotion
  gist: advantage save against charmed frightened
- feature: Fey Ancestry
  gist: advantage save against charmed magic not put sleep
- feature: Sure-Footed
  gist: advantage strength dexterity save against knock prone
- feature: Gnome Cunning
  gist: advantage intelligence wisdom charisma save against magic
- feature: Duergar Resilience
  gist: advantage save against poison spells illusions resist charmed paralyzed
- feature: Two Heads
  names: [Two Heads, Two-Headed]
  gist: advantage wisdom perception checks save against blinded charmed deafened frightened stunned knocked unconscious
- feature: Multiple Heads
  gist: five heads while more than one head advantage save against blinded charmed deafened frightened stunned knocked unconscious{~~40} regrown way
  given: {V0: 5}
- feature: Turn Resistance
  gist: advantage save against turns undead
- feature: Turn Resistance
  names: [Turn Defiance]
  gist: ghouls within [0-9]+ advantage save against turn undead
  omits: the same for the ghouls near it
- feature: Magic Weapons
  gist: weapon attacks magical
- feature: Angelic Weapons
  gist: weapon attacks magical when hits weapon weapon deals extra {V0}d{V1} radiant included attack
  included: radiant
- feature: Hellish Weapons
  gist: weapon attacks magical deal extra {V0}d{V1} poison hit included attacks?
  included: poison
- feature: Heated Weapons
  gist: (when hits )?metal melee weapon (wields )?deals extra {V0}d{V1} fire (hit )?included attack
  included: fire
- feature: Brute
  gist: melee weapon deals one extra die when hits included attack
  included: die
- feature: Martial Advantage
  gist: once per turn deal extra {V0}d{V1} hits weapon attack if within 5 ally not incapacitated
- feature: Sneak Attack
  gist: deals extra {V0}d{V1} when hits weapon attack advantage attack when within 5 ally not incapacitated not disadvantage attack
  proviso: 1/turn
- feature: Surprise Attack
  gist: if surprises hits attack first round combat takes extra {V0}d{V1} attack
- feature: Charge
  gist: if moves {V0} toward hits {V1:attack} (attack )?same turn takes extra {V2}d{V3}( (bludgeoning|piercing|slashing))? if succeed dc {V4} strength save knocked prone
- feature: Charge
  gist: if moves {V0} toward hits {V1:attack} (attack )?same turn takes extra {V2}d{V3}( (bludgeoning|piercing|slashing))? if succeed dc {V4} strength save pushed [0-9]+ away knocked prone
  omits: the push
- feature: Piercing Charge
  names: [Charge]
  gist: if moves {V0} toward hits {V1:attack} (attack )?same turn takes extra {V2}d{V3}( (bludgeoning|piercing|slashing))?
- feature: Pounce
  names: [Pounce, Trampling Charge]
  gist: if moves {V0} toward hits {V1:attack} (attack )?same turn succeed dc {V2} strength save knocked prone if prone (one )?(attack )?{V3:attack} (attack )?against bonus action
- feature: Regeneration
  gist: regains {V0} hp start turn if 1 hp
- feature: Troll Regeneration
  names: [Regeneration]
  gist: regains {V0} hp start turn if takes {V1:type} {V2:type} trait not function start next turn dies only if{~~8} regenerate
- feature: Vampire Regeneration
  names: [Regeneration]
  gist: regains {V0} hp start turn if 1 hp not sunlight running water if takes {V1:type} holy water trait not function start next turn
- feature: Absorption
  names: [Acid Absorption, Cold Absorption, Fire Absorption, Lightning Absorption]
  gist: whenever subjected {V0:type} takes no regains hp equal (?P=V0) dealt
- feature: Relentless
  gist: if takes {V0} less reduce 0 hp reduced 1 hp
- feature: Undead Fortitude
  gist: if reduces 0 hp constitution save dc {V0} taken unless radiant critical hit success drops 1 hp
- feature: Heated Body
  gist: touches hits melee attack while within 5 takes {V0}d{V1} {V2:type}
- feature: Heated Body
  names: [Corrosive Form]
  gist: touches hits melee attack while within 5 takes {V0}d{V1} {V2:type} nonmagical weapon{~~45} 1 round
  omits: what it does to weapons, wood and metal
- feature: Fire Aura
  gist: start turns within 5 takes {V0}d{V1} fire flammable{~~7} touches hits melee attack while within 5 takes (?P=V0)d(?P=V1) fire
- feature: Fire Form
  gist: move space narrow 1 inch wide without squeezing touches hits melee attack while within 5 takes {V0}d{V1} fire addition enter hostile{~~30} start turns
- feature: Barbed Hide
  gist: start turns deals {V0}d{V1} piercing grappling
- feature: Death Burst
  names: [Death Burst, Death Throes]
  gist: when dies explodes{~3} within {V0} dc {V1} dexterity save taking {V2}d{V3} {V4:type} failed save half successful one
- feature: Death Burst
  names: [Death Burst, Death Throes]
  gist: when dies explodes{~3} within {V0} dc {V1} dexterity save taking {V2}d{V3} {V4:type} failed save half successful one{~2} flammable objects{~~8}
  omits: what it does to objects
- feature: Freeze
  gist: if takes cold partially freezes speed reduced {V0} until end next turn
- feature: Vampire Weaknesses
  gist: following flaws{~~12} takes {V0} acid (if|when) ends turn running water stake{~~22} takes {V1} radiant when starts turn sunlight while sunlight disadvantage attack checks
- feature: Nimble Escape
  gist: take disengage hide action bonus action turns
- feature: Cunning Action
  gist: turns bonus action take dash disengage hide action
- feature: Shadow Stealth
  gist: while dim light darkness take hide action bonus action stealth bonus improved {V0}
- feature: Aggressive
  gist: bonus action move speed toward hostile see
- feature: Shapechanger
  gist: action polymorph{~18} back true{~~22} reverts true form if dies
- feature: Shapechanger
  gist: if not sunlight running water action polymorph{~~8} back true form{~~85} takes sunlight
  omits: that sunlight and running water prevent it
- feature: Stench
  gist: starts turn within {V0} succeed dc {V1} constitution save poisoned until start next turn successful save immune{~3} hours
- feature: Fear Aura
  gist: hostile starts turn within {V0} dc {V1} wisdom save unless incapacitated failed save frightened until start next turn if save successful immune{~4} hours
- feature: Reactive Heads
  gist: head beyond one gets extra reaction used only opportunity attacks
- feature: Amphibious
  gist: breathe air water
- feature: Amphibious
  names: [Limited Amphibiousness]
  gist: breathe air water but needs submerged{~~6} suffocating
  omits: its need to go back under water
- feature: Water Breathing
  gist: breathe only underwater
- feature: Hold Breath
  gist: (while out water )?hold breath {V0} minutes
- feature: Hold Breath
  gist: (while out water )?hold breath 1 hour
  given: {V0: 60}
- feature: Spider Climb
  gist: climb difficult surfaces{~4} without check
- feature: Web Walker
  gist: ignores movement restrictions caused webbing
- feature: Ice Walk
  gist: move across climb icy{~4} difficult terrain composed ice snow not cost extra movement
- feature: Freedom of Movement
  gist: ignores difficult terrain magical not reduce speed{~~10} grappled
- feature: Flyby
  gist: not provoke opportunity attacks when flies out enemy reach
- feature: Amorphous
  gist: move space narrow {V0} inch(es)? wide without squeezing
- feature: Fluid Form
  names: [Air Form, Water Form]
  gist: enter hostile space stop there move space narrow {V0} inch(es)? wide without squeezing
- feature: Swarm
  gist: occupy space vice versa move opening large enough tiny{~2} not regain hp gain temporary hp
- feature: Incorporeal Movement
  gist: move objects if difficult terrain takes{~~5} inside object
- feature: Standing Leap
  gist: long jump {V0} high jump {V1} without running start
- feature: Running Leap
  gist: 10 running start long jump {V0}
- feature: Beast of Burden
  gist: considered large animal{~2} carrying capacity
- feature: False Appearance
  gist: while motionless indistinguishable{~5}
- feature: Grounded False Appearance
  names: [False Appearance]
  gist: while motionless not flying indistinguishable{~5}
- feature: Covered False Appearance
  names: [False Appearance]
  gist: while motionless without underside exposed indistinguishable{~5}
- feature: Devil's Sight
  gist: magical darkness not impede darkvision
- feature: Echolocation
  gist: not blindsight while deafened
- feature: Blind Senses
  gist: not blindsight while deafened unable smell
- feature: Ethereal Sight
  gist: see [0-9]+ ethereal plane when material plane vice versa
- feature: Illumination
  gist: sheds bright light {V0} radius dim light additional {V1}
- feature: Invisibility
  gist: invisible
- feature: Antimagic Susceptibility
  gist: incapacitated while area antimagic field if targeted dispel magic{~~14} minute
- feature: Mimicry
  gist: mimic{~14} tell imitations successful dc {V0} wisdom insight check
- feature: Divine Awareness
  gist: knows if hears lie
- feature: Limited Telepathy
  gist: magically (transmit|communicate) simple{~4} within [0-9]+ understand language form telepathy not allow{~2} respond
- feature: Speak with Beasts and Plants
  gist: communicate beasts plants if shared language
- feature: Labyrinthine Recall
  gist: perfectly recall path traveled
- feature: Elemental Demise
  gist: if dies body disintegrates{~4} leaving behind only equipment{~3}
- feature: Ephemeral
  gist: not wear carry anything
