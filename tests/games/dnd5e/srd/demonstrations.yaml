# Each feature of kb/dnd5e/packs/, shown changing something. `shows` holds the value without it, then with it.
#
# One with `events` is a scene of `it`, which has the feature, a `foe` beside it and, if named, an `ally`.
# They have 40 HP, AC 10, no bonuses, and a bite and a claw for 1d4. Any other is a sheet.
# A roll that could have advantage is given the dice 2 and 19, and one that could have disadvantage 19 and 2.
# `only` marks one that no roll or event depends on: it changes a `number` of the sheet, or sets a `flag` there.

Amphibious: {only: flag, shows: {breathes-water: [0, 1]}}
Water Breathing: {only: flag, shows: {breathes-air: [1, 0], breathes-water: [0, 1]}}
Hold Breath: {only: number, variables: [15], shows: {breath-hold-minutes: [1, 15]}}
Spider Climb: {only: flag, shows: {spider-climb: [0, 1]}}
Amorphous: {only: number, variables: [3], shows: {min-space-without-squeezing: [5, 0.25]}}
Standing Leap: {only: number, variables: [20, 9], shows: {long-jump: [10, 20], high-jump: [3, 9]}}
Running Leap: {only: number, variables: [25], shows: {long-jump: [10, 25]}}
Beast of Burden: {only: number, shows: {carry-capacity: [150, 300]}}
False Appearance: {only: flag, shows: {mundane-object-when-still: [0, 1]}}
Grounded False Appearance: {only: flag, shows: {mundane-object-when-still: [0, 1]}}
Covered False Appearance: {only: flag, shows: {mundane-object-when-still: [0, 1]}}
Antimagic Susceptibility: {only: flag, shows: {antimagic-incapacitates: [0, 1]}}
Mimicry: {only: number, variables: [14], shows: {mimic-sounds-voices-insight-dc: [0, 14]}}
Divine Awareness: {only: flag, shows: {detects-lies: [0, 1]}}
Limited Telepathy: {only: flag, shows: {telepathic: [0, 0.5]}}
Speak with Beasts and Plants: {only: flag, shows: {speaks-with-beasts: [0, 1], speaks-with-plants: [0, 1]}}
Labyrinthine Recall: {only: flag, shows: {perfect-map-recall: [0, 1]}}
Elemental Demise: {only: flag, shows: {leaves-corpse: [1, 0]}}
Ephemeral: {only: flag, shows: {holds-inventory: [1, 0]}}
Shapechanger: {only: flag, uses: {}, events: [], shows: {it.form-state: [0, 1]}}

Pack Tactics:
  ally: {}
  events: [&bites_low {strike: {by: it, target: foe}, dice: [2, 19, 1]}]
  shows: &better {degree: [failure, success]}
Blood Frenzy: {foe: {hp: 39}, events: [*bites_low], shows: *better}
Grappler: {events: [{gain: {to: foe, condition: grappled, from: it}}, *bites_low], shows: *better}
Ambusher: {foe: {surprised: true}, events: [*bites_low], shows: *better}
Assassinate: {events: [*bites_low], shows: *better}
Reckless: {uses: {}, events: [*bites_low], shows: *better}
Sunlight Sensitivity:
  scene: &sun {lighting: sunlight}
  events: [&bites_high {strike: {by: it, target: foe}, dice: [19, 2]}]
  shows: &worse {degree: [success, failure]}
Light Sensitivity: {events: [*bites_high], shows: *worse}
Sunlight Weakness: {scene: *sun, events: [*bites_high], shows: *worse}
Aversion of Fire: {events: [{damage: {to: it, amounts: {fire: 1}}}, *bites_high], shows: *worse}

Keen Smell: &smells {events: [{check: {by: it, skill: perception, sense: smell, dc: 10}, dice: [2, 19]}], shows: *better}
Keen Hearing: &hears {events: [{check: {by: it, skill: perception, sense: hearing, dc: 10}, dice: [2, 19]}], shows: *better}
Keen Sight: &sees {events: [{check: {by: it, skill: perception, sense: sight, dc: 10}, dice: [2, 19]}], shows: *better}
Keen Hearing and Smell: *smells
Keen Hearing and Sight: *hears
Keen Sight and Smell: *sees
Keen Senses: *hears
Two Heads: *sees
Camouflage:
  variables: [rock]
  scene: {environment: rock}
  events: [{check: {by: it, skill: stealth, dc: 10}, dice: [2, 19]}]
  shows: *better
Inscrutable: {events: [{check: {by: foe, skill: insight, against: it, dc: 10}, dice: [19, 2]}], shows: *worse}

Magic Resistance: &magic {events: [{save: {by: it, ability: wis, dc: 10, magical: true}, dice: [2, 19]}], shows: *better}
Gnome Cunning: *magic
Duergar Resilience: *magic
Legendary Resistance: {events: [{save: {by: it, ability: wis, dc: 10}, dice: [2]}], shows: *better}
Brave: &fear {events: [{save: {by: it, ability: wis, dc: 10, against: frightened}, dice: [2, 19]}], shows: *better}
Dark Devotion: *fear
Multiple Heads: {<<: *fear, variables: [5]}
Fey Ancestry: {events: [{save: {by: it, ability: wis, dc: 10, against: charmed}, dice: [2, 19]}], shows: *better}
Sure-Footed: {events: [{save: {by: it, ability: str, dc: 10, against: prone}, dice: [2, 19]}], shows: *better}
Turn Resistance: {events: [{save: {by: it, ability: wis, dc: 10, against: turned}, dice: [2, 19]}], shows: *better}

Magic Weapons:
  foe_file: {immunities: [nonmagical piercing]}
  events: [&hits {strike: {by: it, target: foe}, dice: [15, 3, 3, 3]}]
  shows: {foe.hp: [40, 37]}
Angelic Weapons: &adds {variables: [2, 6], events: [*hits], shows: {foe.hp: [37, 31]}}
Hellish Weapons: *adds
Heated Weapons: *adds
Brute: {events: [*hits], shows: {foe.hp: [37, 34]}}
Martial Advantage: &adds_its_own_type
  {<<: *adds, ally: {}, foe_file: {vulnerabilities: [piercing]}, shows: {foe.hp: [34, 22]}}
Sneak Attack: *adds_its_own_type
Surprise Attack: {<<: *adds, foe: {surprised: true}}
Piercing Charge:
  variables: [10, bite, 1, 6]
  it: &afar {at: [-2, 0]}
  events: &charges [{turn: it}, {move: {by: it, to: [0, 0]}}, *hits]
  shows: {foe.hp: [37, 34]}
Charge: {variables: [10, bite, 1, 6, 12], it: *afar, events: *charges, shows: {foe.hp: [37, 34], foe.prone: [false, true]}}
Pounce: {variables: [10, bite, 12, claw], it: *afar, events: *charges, shows: {foe.prone: [false, true]}}

Regeneration: &mends {variables: [10], it: {hp: 20}, events: [{turn: it}], shows: {it.hp: [20, 30]}}
Troll Regeneration: {<<: *mends, variables: [10, acid, fire]}
Vampire Regeneration: {<<: *mends, variables: [10, radiant]}
Absorption: {variables: [fire], it: {hp: 20}, events: [{damage: {to: it, amounts: {fire: 5}}}], shows: {it.hp: [15, 25]}}
Relentless: {variables: [7], it: {hp: 3}, events: [{damage: {to: it, amounts: {cold: 5}}}], shows: {it.hp: [0, 1]}}
Undead Fortitude:
  variables: [5]
  it: {hp: 3}
  events: [{damage: {to: it, amounts: {cold: 5}}, dice: [10]}]
  shows: {it.hp: [0, 1]}
Heated Body: &burns
  variables: [1, 10, fire]
  events: [{strike: {by: foe, target: it}, dice: [15, 3, 3]}]
  shows: {foe.hp: [40, 37]}
Fire Form: {<<: *burns, variables: [1, 10]}
Fire Aura: {variables: [1, 6], events: [{turn: it, dice: [4]}], shows: {foe.hp: [40, 36]}}
Barbed Hide:
  variables: [1, 10]
  events: [{gain: {to: it, condition: grappled, from: foe}}, {turn: it, dice: [4]}]
  shows: {foe.hp: [40, 36]}
Death Burst:
  variables: [5, 11, 1, 6, fire]
  events: [{damage: {to: it, amounts: {cold: 40}}, dice: [4, 4]}]
  shows: {foe.hp: [40, 36]}
Freeze:
  variables: [20]
  events: [{damage: {to: it, amounts: {cold: 1}}}, {turn: it}, {move: {by: it, to: [0, 3]}}]
  shows: {legal: [true, false]}
Vampire Weaknesses: {variables: [20, 15], scene: *sun, events: [{turn: it}], shows: {it.hp: [40, 25]}}

Aggressive: {it: {at: [-5, 0]}, uses: {target: foe}, events: [*hits], shows: {legal: [false, true]}}
Stench: {variables: [5, 10], events: [{turn: foe, dice: [4]}], shows: {foe.poisoned: [false, true]}}
Fear Aura: {variables: [20, 10], events: [{turn: foe, dice: [4]}], shows: {foe.frightened: [false, true]}}

Web Walker:
  scene: {terrain: [{kind: web, from: [-9, -9], to: [0, 9]}]}
  events: &walks_25_feet [{turn: it}, {move: {by: it, path: [[-1, 0], [-2, 0], [-3, 0], [-4, 0], [-5, 0]]}}]
  shows: &allowed {legal: [false, true]}
Ice Walk: &wades
  scene: {terrain: [{kind: difficult, name: ice, from: [-9, -9], to: [0, 9]}]}
  events: *walks_25_feet
  shows: *allowed
Freedom of Movement: *wades
Fluid Form: {variables: [1], events: [{turn: it}, {move: {by: it, path: [[1, 0]]}}], shows: *allowed}
Incorporeal Movement: {events: [{turn: it}, {move: {by: it, path: [[1, 0], [2, 0]]}}], shows: *allowed}
Swarm: {it: {hp: 20}, events: [{heal: {to: it, amount: 5}}], shows: {it.hp: [25, 20]}}
Flyby:
  it_file: {speed: {fly: 30}}
  it: {elevation: 5}
  events:
    - {turn: it}
    - {move: {by: it, to: [-3, 0], mode: fly}}
    - {opportunity-attack: {by: foe}, dice: [15, 3]}
  shows: {it.hp: [37, 40]}
Nimble Escape: {events: [{turn: it}, {disengage: {by: it, cost: bonus}}], shows: *allowed}
Cunning Action: {events: [{turn: it}, {dash: {by: it, cost: bonus}}], shows: *allowed}
Shadow Stealth:
  variables: [6]
  scene: {lighting: darkness}
  events: [{turn: it}, {hide: {by: it, cost: bonus}, dice: [10]}]
  shows: *allowed
Reactive Heads:
  attributes: {HEADS: 2}
  events: [{turn: it}, &reacts {cast: {by: it, spell: ward, cost: reaction}}, *reacts]
  shows: *allowed
Spellcasting:
  variables: [wis, 7]
  attributes: {WIS_SCORE: 16, SPELLDC: 12}
  events: [{cast: {by: it, spell: daze, targets: [foe], save: wis, condition: stunned}, dice: [12]}]
  shows: {foe.stunned: [false, true]}

Invisibility: {events: [*bites_low], shows: *better}
Devil's Sight:
  it_file: {senses: {darkvision: 60}}
  scene: {lighting: magical-darkness}
  events: [*bites_low]
  shows: *better
Ethereal Sight: {foe_file: {attributes: {PLANE: 1}}, events: [*bites_low], shows: *better}
Echolocation: &goes_deaf
  it_file: {senses: {blindsight: 60}}
  it: {with: [deafened]}
  scene: {lighting: darkness}
  events: [*bites_low]
  shows: *worse
Blind Senses: {<<: *goes_deaf, attributes: {CAN_SMELL: 0}}
Illumination:
  variables: [10, 10]
  it_file: {senses: {darkvision: 60}}
  scene: {lighting: darkness}
  events: [*bites_low]
  shows: *worse
