# Each feature of kb/dnd5e/packs/, shown changing something. `shows` holds the value without it, then with it.
#
# One with `events` is a scene of `it`, which has the feature, a `foe` beside it and, if named, an `ally`.
# They have 40 HP, AC 10, no bonuses, and a bite and a claw for 1d4. Any other is a sheet.
# A roll that could have advantage is given the dice 2 and 19, and one that could have disadvantage 19 and 2.

Amphibious: {shows: {breathes-water: [0, 1]}}
Water Breathing: {shows: {breathes-air: [1, 0], breathes-water: [0, 1]}}
Hold Breath: {variables: [15], shows: {breath-hold-minutes: [1, 15]}}
Spider Climb: {shows: {spider-climb: [0, 1]}}
Web Walker: {shows: {ignores-webs: [0, 1]}}
Ice Walk: {attributes: {TERRAIN: "('ice')"}, shows: {ignores-difficult-terrain: [0, 1]}}
Freedom of Movement: {shows: {ignores-difficult-terrain: [0, 1]}}
Flyby: {attributes: {FLYING: 1}, shows: {provokes-opportunity-attacks: [1, 0]}}
Amorphous: {variables: [3], shows: {min-space-without-squeezing: [5, 0.25]}}
Fluid Form: {variables: [3], shows: {min-space-without-squeezing: [5, 0.25], can-stop-in-hostile-space: [0, 1]}}
Swarm: {shows: {regains-hp: [1, 0], can-stop-in-hostile-space: [0, 1], min-space-without-squeezing: [5, 2.5]}}
Incorporeal Movement: {shows: {passes-through-creatures-as-difficult-terrain: [0, 1]}}
Standing Leap: {variables: [20, 9], shows: {long-jump: [10, 20], high-jump: [3, 9]}}
Running Leap: {variables: [25], shows: {long-jump: [10, 25]}}
Beast of Burden: {shows: {carry-capacity: [150, 300]}}
False Appearance: {shows: {mundane-object-when-still: [0, 1]}}
Grounded False Appearance: {shows: {mundane-object-when-still: [0, 1]}}
Covered False Appearance: {shows: {mundane-object-when-still: [0, 1]}}
Devil's Sight: {shows: {sees-magical-darkness: [0, 1]}}
Echolocation: {attributes: {BLINDSIGHT: 60, DEAFENED: 1}, shows: {blindsight: [60, 0]}}
Blind Senses: {attributes: {BLINDSIGHT: 30, DEAFENED: 1, CAN_SMELL: 0}, shows: {blindsight: [30, 0]}}
Ethereal Sight: {shows: {sees-ethereal: [0, 1]}}
Illumination: {variables: [10, 20], shows: {bright-light: [0, 10], dim-light: [0, 20]}}
Invisibility: {shows: {invisible: [0, 1]}}
Antimagic Susceptibility: {shows: {antimagic-incapacitates: [0, 1]}}
Mimicry: {variables: [14], shows: {mimic-sounds-voices-insight-dc: [0, 14]}}
Divine Awareness: {shows: {detects-lies: [0, 1]}}
Limited Telepathy: {shows: {telepathic: [0, 0.5]}}
Speak with Beasts and Plants: {shows: {speaks-with-beasts: [0, 1], speaks-with-plants: [0, 1]}}
Labyrinthine Recall: {shows: {perfect-map-recall: [0, 1]}}
Elemental Demise: {shows: {leaves-corpse: [1, 0]}}
Ephemeral: {shows: {holds-inventory: [1, 0]}}
Spellcasting: {variables: [wis, 7], attributes: {WIS_SCORE: 16}, shows: {spelldc: [0, 13], spellslots: [0, 7]}}
Nimble Escape: {shows: {disengage: [0, 1], hide: [0, 1]}}
Cunning Action: {shows: {dash: [0, 1], disengage: [0, 1], hide: [0, 1]}}
Shadow Stealth: {variables: [6], attributes: {LIGHTING: (darkness)}, shows: {hide: [0, 1], stealth: [0, 6]}}
Reactive Heads: {attributes: {HEADS: 5}, shows: {reactions: [1, 5]}}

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
Shapechanger: {uses: {}, events: [], shows: {it.form-state: [0, 1]}}
Stench: {variables: [5, 10], events: [{turn: foe, dice: [4]}], shows: {foe.poisoned: [false, true]}}
Fear Aura: {variables: [20, 10], events: [{turn: foe, dice: [4]}], shows: {foe.frightened: [false, true]}}
