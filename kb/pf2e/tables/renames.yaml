# Names from before the remaster, and a few of Pathbuilder's own, with the item that stands for each now.
# A name is looked up here only if the packs lack it. Most pairs share an id in versions 5.4.4 and later of the
# PF2e system; the rest were matched by a model. "Name (Class)" applies to characters of that class alone.

ancestry:
  Gnoll: Kholo
  Grippli: Tripkee

heritage:
  Aasimar: Nephilim
  Ant Gnoll: Ant Kholo
  Aphorite: Nephilim
  Cavern Kobold: Cavernstalker Kobold
  Ganzi: Nephilim
  Great Gnoll: Great Kholo
  Half-Elf: Aiuvarin
  Half-Orc: Dromaar
  Ifrit: Naari
  Poisonhide Grippli: Poisonhide Tripkee
  Skilled Heritage: Skilled Human
  Snaptongue Grippli: Snaptongue Tripkee
  Spellscale Kobold: Spellhorn Kobold
  Stickytoe Grippli: Stickytoe Tripkee
  Sweetbreath Gnoll: Sweetbreath Kholo
  Tiefling: Nephilim
  Versatile Heritage: Versatile Human
  Windweb Grippli: Windweb Tripkee
  Witch Gnoll: Witch Kholo

background:
  Refugee (APG): Refugee (PC2)

deity:
  Atheism: Atheists and Free Agents
  Enkaar, the Malformed Prisoner: Enkaar
  Lorthact's Cult: Lorthact
  Thalaphyrr Martyr-Minder: Thalaphyrr

feat:
  Aasimar's Mercy: Celestial Mercy
  Advanced Red Mantis Magic: Expert Red Mantis Magic
  Alchemical Savant: Alchemical Assessment
  Alertness: Perception Expertise
  Align Armament: Sanctify Armament
  Align Ki: Align Qi
  Angelic Magic: Celestial Magic
  Animal Feature: Advanced Warden
  Antipaladin: Iniquity
  Arcane Spellcasting (Wizard): Wizard Spellcasting
  Arrow Snatching: Projectile Snatching
  Arrow of Death: Fatal Shot
  Attack of Opportunity: Reactive Strike
  Aura Of Preservation: Aura of Determination
  Baba Yaga Patron: Baba Yaga
  Bespell Weapon: Bespell Strikes
  Blade Ally: Blessed Armament
  Blessed Blood (Aasimar): Blessed Blood (Nephilim)
  Blessings of the Five: Blessing of the Five
  Bone Rider: Fossil Rider
  Breath Of The Dragon: Breath of the Dragon (Dragon Disciple)
  Buckler Expertise: Elegant Buckler
  Call Bonded Item: Call Wizardly Tools
  Cantrip Expansion (Prepared Caster): Cantrip Expansion
  Celestial Eyes: Nephilim Eyes
  Celestial Lore: Nephilim Lore
  Celestial Resistance: Nephilim Resistance
  Celestial Wings: Divine Wings
  Celestial Word: Divine Declaration
  Channeled Succor: Restorative Channel
  Combat Reflexes: Tactical Reflexes
  Connections: Leverage Connections
  Counterspell (Sorcerer): Counterspell (Spontaneous)
  Counterspell (Witch): Counterspell (Prepared)
  Counterspell (Wizard): Counterspell (Prepared)
  Courageous Opportunity: Reflexive Courage
  Daemon Magic: Fiendish Magic
  Debilitating Strikes: Debilitating Strike
  Deflect Arrow: Deflect Projectile
  Deity and Cause: Deity (Champion)
  Desecrator: Desecration
  Disrupt Ki: Disrupt Qi
  Divine Ally: Devout Blessing
  Divine Smite: Relentless Reaction
  Divine Spellcasting (Cleric): Cleric Spellcasting
  Divine Spellcasting (Oracle): Oracle Spellcasting
  Diviner Sense: Keen Magical Detection
  Dragon's Breath: Breath Unleashed
  Drow Shootist Dedication: Crossbow Infiltrator Dedication
  Druidic Language: Wildsong
  Dueling Parry (Fighter): Dueling Parry
  Dueling Parry (Swashbuckler): Extravagant Parry
  Empty Body: Grandmaster Qi Spells
  Empyreal Blessing: Extraplanar Supplication
  Enchanting Arrow: Enchanting Shot
  Environmental Grace: Environmental Guide
  Ephemeral Tracking: Masterful Warden
  Eternal Wings (Aasimar): Eternal Wings (Nephilim)
  Exalt: Exalted Reaction
  Expert Disassembler: Expert Disassembly
  Extend Armament Alignment: Lasting Armament
  Eyes of the Night: Eyes of Night
  Favored Enemy: Favored Prey
  Feral Mutagen: Mutant Physique
  Fiend's Door: Slip Sideways
  Fiendish Eyes: Nephilim Eyes
  Fiendish Lore: Nephilim Lore
  Fiendish Resistance: Nephilim Resistance
  Fiendish Wings: Divine Wings
  Firearm Expert: Advanced Firearm Familiarity
  Form Of The Fiend: Bestial Manifestation
  Genius Mutagen: Mutant Innervation
  Gnoll Lore: Kholo Lore
  Gnoll Weapon Familiarity: Kholo Weapon Familiarity
  Golem Dynamo: Construct Dynamo
  Gravity Weapon: Initiate Warden
  Great Fortitude: Fortitude Expertise
  Grippli Glide: Tripkee Glide
  Grippli Lore: Tripkee Lore
  Grippli Weapon Familiarity: Tripkee Weapon Familiarity
  Hatchling Flight: Winglet Flight
  Healing Touch: Devout Magic
  Heavenseeker Dedication: Jalmeri Heavenseeker Dedication
  Hexes: Hex Spells
  High-quality Scrounger: Magical Scrounger
  Holy Castigation: Divine Castigation
  Hunter's Vision: Peerless Warden
  Impeccable Crafter: Impeccable Crafting
  Impossible Volley (Fighter): Impossible Volley
  Improved Knockdown: Crashing Slam
  Incredible Familiar (Thaumaturge): Incredible Familiar
  Incredible Senses: Perception Legend
  Inner Fire (Ifrit): Inner Fire (Naari)
  Inspirational Performance: Anthemic Performance
  Inspire Competence: Uplifting Overture
  Inspire Defense: Rallying Anthem
  Inspire Heroics: Fortissimo Composition
  Intercorporate: Resilient Physiology
  Irrepressible (Ganzi): Irrepressible (Nephilim)
  Keep Pace (Bounty Hunter): Keep Pace
  Ki Blast: Advanced Qi Spells
  Ki Center: Qi Center
  Ki Rush: Qi Spells
  Ki Strike: Qi Spells
  Knockdown: Slam Down
  Know-It-All (Bard): Know-It-All
  Laughing Gnoll: Laughing Kholo
  Leech-Clipper: Leech-Clip
  Leyline Conduit: Ley Line Conduit
  Liberator: Liberation
  Lightning Reflexes: Reflex Expertise
  Living Hair: Witch's Armaments
  Magic Arrow: Magic Ammunition
  Medusa's Wrath: Master Qi Spells
  Metamagic Channel: Spellshape Channel
  Metamagic Mastery: Spellshape Mastery
  Metamagical Experimentation: Experimental Spellshaping
  Mosquito Witch Patron: Mosquito Witch
  Nocturnal Grippli: Nocturnal Tripkee
  Nocturnal Sense: Nocturnal Senses
  Opportunist: Reactive Striker
  Paladin: Justice
  Perfection's Path (Fortitude): Perfection's Path
  Phase Arrow: Incorporeal Shot
  Pirate Weapon Training: Pirate Combat Training
  Point-Blank Shot: Point Blank Stance
  Power Attack: Vicious Swing
  Precious Arrow: Precious Ammunition
  Primal Spellcasting: Druid Spellcasting
  Radiant Blade Master: Armament Paragon
  Radiant Blade Spirit: Radiant Armament
  Radiant Infusion: Divine Infusion
  Ranged Reprisal: Nimble Reprisal
  Ratfolk Growth: Greater than the Sum
  Razor Claws: Iruxi Armaments
  Reckless Abandon (Barbarian): Desperate Wrath
  Reckless Abandon (Goblin): Reckless Abandon
  Red Herring: Eliminate Red Herrings
  Redeemer: Redemption
  Runelord Specialization: Runelord
  Safeguarded Spell: Safeguard Spell
  Scroll Savant: Scroll Adept
  Second Ally: Second Blessing
  Second Chance Spell: Second Thoughts
  Seeker Arrow: Homing Shot
  Shared Luck (Catfolk): Luck of the Clowder
  Shield Ally: Blessed Shield
  Shield Warden (Fighter): Shield Warden
  Simple Weapon Expertise: Weapon Expertise
  Singular Expertise: Slinger's Precision
  Skillful Tail (Tiefling): Skillful Tail
  Slippery Mind: Agile Mind
  Smite Evil: Smite
  Sneak Savant: Sneak Adept
  Spell Penetration: Irresistible Magic
  Spirit Strikes: Quietus Strikes
  Spring Attack: Dashing Strike
  Stance Savant (Fighter): Opening Stance
  Stance Savant (Monk): Reflexive Stance
  Steed Ally: Blessed Swiftness
  Stonecunning: Stonemason's Eye
  Stunning Fist: Stunning Blows
  Subtle Delivery: Blowgun Poisoner
  Summon Celestial Kin: Summon Nephilim Kin
  Thousand Faces: Anthropomorphic Shape
  Trackless Step: Trackless Journey
  Turn Undead: Panic the Dead
  Tyrant: Obedience
  Universalist: School of Unified Magical Theory
  Vanth's Weapon Familiarity: Duskwalker Weapon Familiarity
  Vigilant Senses: Perception Mastery
  Vigorous Inspiration: Vigorous Anthem
  Weapon Fury: Weapon Mastery
  Wholeness of Body: Harmonize Self
  Wild Empathy: Animal Empathy
  Wild Order: Untamed Order
  Wild Shape: Untamed Form
  Woodland Stride: Forest Passage

spell:
  Abundant Step: Shrink the Span
  Abyssal Pact: Demonic Pact
  Abyssal Wrath: Chthonian Wrath
  Acid Splash: Caustic Blast
  Animate Dead: Summon Undead
  Augment Summoning: Fortify Summoning
  Baleful Polymorph: Cursed Metamorphosis
  Barkskin: Oaken Resilience
  Bind Soul: Seize Soul
  Blind Ambition: Ignite Ambition
  Blink: Flicker
  Burning Hands: Breathe Fire
  Calm Emotions: Calm
  Charming Words: Charming Push
  Chill Touch: Void Warp
  Cloudkill: Toxic Cloud
  Color Spray: Dizzying Colors
  Comprehend Language: Translate
  Continual Flame: Everlight
  Crushing Despair: Wave of Despair
  Dimension Door: Translocate
  Dimensional Anchor: Planar Tether
  Discern Location: Pinpoint
  Disrupt Undead: Vitality Lash
  Disrupting Weapons: Infuse Vitality
  Dragon Claws: Flurry of Claws
  Dread Aura: Spiral of Horrors
  Efficient Apport: Reclined Apport
  Empty Body: Embrace Nothingness
  Endure Elements: Environmental Endurance
  Entangle: Entangling Flora
  False Life: False Vitality
  Feather Fall: Gentle Landing
  Feeblemind: Never Mind
  Finger of Death: Execute
  Flaming Sphere: Floating Flame
  Flesh to Stone: Petrify
  Floating Disk: Carryall
  Force Cage: Lifewood Cage
  Freedom of Movement: Unfettered Movement
  Gaseous Form: Vapor Form
  Ghost Sound: Figment
  Glibness: Honeyed Words
  Glitterdust: Revealing Light
  Globe of Invulnerability: Dispelling Globe
  Glutton's Jaw: Glutton's Jaws
  Glyph of Warding: Rune Trap
  Goodberry: Cornucopia
  Hallucinatory Terrain: Mirage
  Heroes' Feast: Fortifying Brew
  Hideous Laughter: Laughing Fit
  Horrid Wilting: Desiccate
  Hyperfocus: Clouded Focus
  Hypnotic Pattern: Hypnotize
  Infernal Pact: Diabolic Pact
  Inspire Competence: Uplifting Overture
  Inspire Courage: Courageous Anthem
  Inspire Defense: Rallying Anthem
  Inspire Heroics: Fortissimo Composition
  Invisibility Sphere: Shared Invisibility
  Ki Blast: Qi Blast
  Ki Form: Qi Form
  Ki Rush: Qi Rush
  Ki Strike: Inner Upheaval
  Legend Lore: Collective Memories
  Longstrider: Tailwind
  Mage Armor: Mystic Armor
  Mage Hand: Telekinetic Hand
  Magic Aura: Disguise Magic
  Magic Fang: Runic Body
  Magic Missile: Force Barrage
  Magic Mouth: Embed Message
  Magic Weapon: Runic Weapon
  Maze: Quandary
  Meteor Swarm: Falling Stars
  Mind Blank: Hidden Mind
  Modify Memory: Rewrite Memory
  Neutralize Poison: Cleanse Affliction
  Obscuring Mist: Mist
  Pass Without Trace: Vanishing Tracks
  Passwall: Magic Passage
  Perfected Form: Perfected Body
  Phantasmal Killer: Vision of Death
  Phantom Steed: Marvelous Mount
  Planar Ally: Planar Servitor
  Planar Binding: Binding Circle
  Plane Shift: Interplanar Teleport
  Positive Luminance: Vital Luminance
  Private Sanctum: Peaceful Bubble
  Produce Flame: Ignition
  Protective Ward: Protective Wards
  Prying Eye: Scouting Eye
  Pulse of the City: Pulse of Civilization
  Quivering Palm: Touch of Death
  Ray of Enfeeblement: Enfeeble
  Ray of Frost: Frostbite
  Remove Disease: Cleanse Affliction
  Remove Fear: Clear Mind
  Remove Paralysis: Sure Footing
  Resilient Sphere: Containment
  Restore Senses: Sound Body
  Righteous Might: Sacred Form
  Roar of the Wyrm: Roar of the Dragon
  Sanctified Ground: Anointed Ground
  Savant's Curse: Sage's Curse
  Scintillating Pattern: Confusing Colors
  Searing Light: Holy Light
  See Invisibility: See the Unseen
  Shadow Walk: Umbral Journey
  Shapechange: Metamorphosis
  Shield Other: Share Life
  Simulacrum: Shadow Double
  Sound Burst: Noise Blast
  Spectral Hand: Ghostly Carrier
  Spider Climb: Gecko Grip
  Splash of Art: Creative Splash
  Stone Tell: Speak with Stones
  Stoneskin: Mountain Resilience
  Tanglefoot: Tangle Vine
  Time Stop: Freeze Time
  Tongues: Truespeech
  Touch of Corruption: Touch of the Void
  Touch of Idiocy: Stupefy
  True Seeing: Truesight
  True Strike: Sure Strike
  Unseen Custodians: Phantasmal Custodians
  Unseen Servant: Phantasmal Minion
  Vampiric Touch: Vampiric Feast
  Vigilant Eye: Rune of Observation
  Wail of the Banshee: Wails of the Damned
  Weapon of Judgement: Weapon of Judgment
  Wholeness of Body: Harmonize Self
  Wild Morph: Untamed Shift
  Wild Shape: Untamed Form
  Wind Walk: Migration
  Word of Recall: Gathering Call
  Zone of Truth: Ring of Truth

gear:
  Aeon Stone (Clear Spindle): Aeon Stone (Nourishing)
  Aeon Stone (Dull Grey): Aeon Stone (Consumed)
  Aeon Stone (Orange Prism): Aeon Stone (Amplifying)
  Aeon Stone (Tourmaline Sphere): Aeon Stone (Delaying)
  Aged Assassin Vine Wine: Aged Arbor Wine
  Alchemist's Tools: Alchemist's Toolkit
  Artisan's Tools: Artisan's Toolkit
  Artisan's Tools (Sterling): Artisan's Toolkit (Sterling)
  Assassin Vine Wine: Arbor Wine
  Bag of Holding (Type I): Spacious Pouch (Type I)
  Bag of Holding (Type II): Spacious Pouch (Type II)
  Bag of Holding (Type III): Spacious Pouch (Type III)
  Bag of Holding (Type IV): Spacious Pouch (Type IV)
  Barkskin Potion: Oak Potion
  Basic Cane: Cane
  Basic Corrective Lenses: Corrective Lenses
  Basic Crutch: Crutch
  Basic Hearing Aid: Hearing Aid
  Basic Prosthesis: Prosthesis
  Belt of Regeneration: Belt of Long Life
  Black Powder (Dose or Round): Black Powder (Dose)
  Boots of Speed: Propulsive Boots
  Bracers of Armor I: Bands of Force
  Bracers of Armor II: Bands of Force (Greater)
  Bracers of Armor III: Bands of Force (Major)
  Bralani Breath: Deadlock Mint
  Bralani Breath (Greater): Deadlock Mint (Greater)
  Bravery Baldric (Stoneskin): Bravery Baldric (Stone)
  Breastplate of Command: Warleader's Bulwark
  Breastplate of Command (Greater): Warleader's Bulwark (Greater)
  Broom of Flying: Flying Broomstick
  Cape of the Mountebank: Charlatan's Cape
  Celestial Armor: Holy Chain
  Chain: Chain (10 feet)
  Choker-Arm Mutagen (Greater): Bendy-Arm Mutagen (Greater)
  Choker-Arm Mutagen (Lesser): Bendy-Arm Mutagen (Lesser)
  Choker-Arm Mutagen (Major): Bendy-Arm Mutagen (Major)
  Choker-Arm Mutagen (Moderate): Bendy-Arm Mutagen (Moderate)
  Clothing (Explorer's): Explorer's Clothing
  Clothing (Winter): Clothing (Cold-Weather)
  Dagger of Venom: Serpent Dagger
  Dancing: Animated
  Darkwood Branch: Duskwood Branch
  Darkwood Lumber: Duskwood Lumber
  Death Knell Powder: Execution Powder
  Demon Armor: Unholy Plate
  Diadem of Intellect: Crown of Intellect
  Disrupting: Vitalizing
  Disrupting (Greater): Vitalizing (Greater)
  Disrupting Oil: Burial Oil
  Disrupting Oil (Greater): Burial Oil (Greater)
  Draconic Toxin Bottle: Energy Toxin Bottle
  Druid's Vestments: Living Mantle
  Everburning Torch: Everlight Crystal
  Eyes of the Eagle: Eyes of the Cat
  Faerie Dragon Liqueur (Adult): Fey Dragonet Liqueur
  Faerie Dragon Liqueur (Wyrm): Fey Dragonet Liqueur (Greater)
  Faerie Dragon Liqueur (Young): Fey Dragonet Liqueur (Lesser)
  Feather Token (Chest): Marvelous Miniature (Chest)
  Feather Token (Ladder): Marvelous Miniature (Ladder)
  Feather Token (Swan Boat): Marvelous Miniature (Boat)
  Flame Tongue: Searing Blade
  Flame Tongue (Greater): Searing Blade (Greater)
  Focus Cathartic (Greater): Bottled Catharsis (Greater)
  Focus Cathartic (Lesser): Bottled Catharsis (Lesser)
  Focus Cathartic (Major): Bottled Catharsis (Major)
  Focus Cathartic (Moderate): Bottled Catharsis (Moderate)
  Glamered: Raiment
  Goggles of Night: Obsidian Goggles
  Goggles of Night (Greater): Obsidian Goggles (Greater)
  Goggles of Night (Major): Obsidian Goggles (Major)
  Hat of Disagreeable Disguise: Handkerchief of Disagreeable Disguise
  Hat of Disagreeable Disguise (Greater): Handkerchief of Disagreeable Disguise (Greater)
  Hat of Disguise: Masquerade Scarf
  Hat of Disguise (Greater): Masquerade Scarf (Greater)
  Hat of the Magi: Mage's Hat
  Hat of the Magi (Greater): Mage's Hat (Greater)
  Headband of Inspired Wisdom: Headwrap of Wisdom
  Healer's Tools: Healer's Toolkit
  Healer's Tools (Expanded): Healer's Toolkit (Expanded)
  Helm of Underwater Action: Submersible Helmet
  Helm of Underwater Action (Greater): Submersible Helmet (Greater)
  Holly and Mistletoe: Primal Symbol
  Holy Avenger: Chalice of Justice
  Horn of Fog: Cloud Pouch
  Horseshoes of Speed: Alacritous Horseshoes
  Horseshoes of Speed (Greater): Alacritous Horseshoes (Greater)
  Hunger Oil: Gnawbone Toxin
  Hunting Spider Venom: Spider Venom
  Inventor Power Suit: Power Suit
  Inventor Power Suit (Heavy): Power Suit
  Inventor Subterfuge Suit: Subterfuge Suit
  Javelin of Lightning: Trident of Lightning
  Ki Channeling Beads: Mala Beads of Foresight
  Lich Dust: Enervating Powder
  Magical Hearing Aids: Magical Hearing Aid
  Malyass Root Paste: Tangle Root Toxin
  Marvelous Pigment: Miraculous Paintbrush
  Mask of the Banshee: Guise of the Smirking Devil
  Mask of the Banshee (Greater): Guise of the Smirking Devil (Greater)
  Mindrender's Baton: Mindrender Baton
  Mithral Chunk: Dawnsilver Chunk
  Mithral Ingot: Dawnsilver Ingot
  Mithral Tree: Dawnsilver Tree
  Oil: Oil (1 pint)
  Oil of Object Animation: Oil of Dynamism
  Oil of Object Animation (Greater): Oil of Dynamism (Greater)
  Owlbear Claw: Predator's Claw
  Owlbear Egg: Owl Screech Egg
  Portable Hole: Planar Tunnel
  Potion of Expeditious Retreat: Potion of Emergency Escape
  Potion of Swimming (Moderate): Potion of Swimming
  Potion of Tongues: Potion of Truespeech
  Purple Worm Venom: Cave Worm Venom
  Remorhaz Armor: Smoldering Armor
  Repair Kit: Repair Toolkit
  Repair Kit (Superb): Repair Toolkit (Superb)
  Rhino Hide: Onslaught Hide
  Ring of Energy Resistance: Charm of Resistance
  Ring of Energy Resistance (Greater): Charm of Resistance (Greater)
  Ring of Energy Resistance (Major): Charm of Resistance (Major)
  Rungu: Cruuk
  Salamander Elixir (Greater): Cooling Elixir (Greater)
  Salamander Elixir (Lesser): Cooling Elixir (Lesser)
  Salamander Elixir (Moderate): Cooling Elixir (Moderate)
  Salve of Slipperiness: Tricky Liniment
  Shadow Essence: Nethershade
  Sight-Theft Grit: Sightless Tincture
  Silversheen: Silver Salve
  Sinew-Shock Serum (Greater): Surging Serum (Greater)
  Sinew-Shock Serum (Lesser): Surging Serum (Lesser)
  Sinew-Shock Serum (Major): Surging Serum (Major)
  Sinew-Shock Serum (Moderate): Surging Serum (Moderate)
  Smokestick (Greater): Smoke Ball (Greater)
  Smokestick (Lesser): Smoke Ball (Lesser)
  Sovereign Glue: Everlasting Adhesive
  Spacious Pouch I: Spacious Pouch (Type I)
  Spacious Pouch II: Spacious Pouch (Type II)
  Spacious Pouch III: Spacious Pouch (Type III)
  Spacious Pouch IV: Spacious Pouch (Type IV)
  Speed: Quickstrike
  Spell-Storing: Spell Reservoir
  Staff of Necromancy (Greater): Staff of the Dead (Greater)
  Sunrod: Glow Rod
  Tanglefoot Bag (Greater): Glue Bomb (Greater)
  Tanglefoot Bag (Lesser): Glue Bomb (Lesser)
  Tanglefoot Bag (Major): Glue Bomb (Major)
  Tanglefoot Bag (Moderate): Glue Bomb (Moderate)
  Tanglefoot Extruder: Splatrope Extruder
  Thieves' Tools: Thieves' Toolkit
  Thieves' Tools (Infiltrator Picks): Thieves' Toolkit (Infiltrator Picks)
  Thieves' Tools (Infiltrator): Thieves' Toolkit (Infiltrator)
  Thieves' Tools (Replacement Picks): Thieves' Toolkit (Replacement Picks)
  Thunderstone (Greater): Blasting Stone (Greater)
  Thunderstone (Lesser): Blasting Stone (Lesser)
  Thunderstone (Major): Blasting Stone (Major)
  Thunderstone (Moderate): Blasting Stone (Moderate)
  Tindertwig: Matchstick
  Universal Solvent (Greater): Absolute Solvent (Moderate)
  Universal Solvent (Major): Absolute Solvent (Greater)
  Universal Solvent (Moderate): Absolute Solvent (Lesser)
  Warding Punch: Warding Element Draught
  Winged Boots: Winged Sandals
  Winter Wolf Elixir (Greater): Witchwarg Elixir (Greater)
  Winter Wolf Elixir (Lesser): Witchwarg Elixir (Lesser)
  Winter Wolf Elixir (Moderate): Witchwarg Elixir (Moderate)
