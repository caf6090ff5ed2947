# The effects of the features format, by our code for each.
# `name` is how a feature writes it, `takes` its variables in order, and `reads` the same with those filled in.
# A feature may write either form. `ours` marks an addition to the format.
# Numbers are rounded down, unless the effect is `exact`.
# `moment` moves a subfeature that has the effect from its written trigger to the moment when the effect can work.
# `counts_at` lists the moments of the rolls and blows that it changes.
effects:
  move-toward: {name: Move up to X ft toward N, takes: [number, noun], reads: "Move up to {0} ft toward {1}"}
  set: {name: Set N = N, takes: [attribute, number], reads: "Set {0} = {1}", exact: true}
  destroyed: {name: Destroyed}
  disadvantage: {name: Impose disadvantage, counts_at: &d20 [attacks, checkagainst, forcesave]}
  disadvantage-on:
    {name: Impose disadvantage on TYPE, takes: [word], reads: "Impose disadvantage on {0}", counts_at: *d20}
  advantage: {name: Grant advantage, counts_at: *d20}
  critical-hit: {name: Grant critical hit, counts_at: [hits]}
  inflict-with-save:
    name: Inflict XdX TYPE damage, dc X ABILITY save halves
    takes: [number, number, word, number, word]
    reads: "Inflict {0}d{1} {2} damage, dc {3} {4} save halves"
  inflict: {name: Inflict XdX TYPE damage, takes: [number, number, word], reads: "Inflict {0}d{1} {2} damage"}
  weapon-dice:
    {name: Deal +X weapon die damage, takes: [number], reads: "Deal +{0} weapon die damage", counts_at: [hits]}
  magical-damage: {name: Damage dealt is magical, counts_at: [hits]}
  take-action: {name: Take action ACTION, takes: [word], reads: "Take action {0}"}
  reduce-damage:
    name: Reduce incoming damage by X
    takes: [number]
    reads: "Reduce incoming damage by {0}"
    moment: {damaged: incoming, hits: hit-incoming}
    counts_at: [incoming]
  regain: {name: Regain X hp, takes: [number], reads: "Regain {0} hp"}
  polymorph:
    name: Polymorph N into creature <= X cr
    takes: [noun, number]
    reads: "Polymorph {0} into creature <= {1} cr"
    exact: true
    # As with a dragon's Change Shape, it keeps its hit points, its mind and its features.
    replaces: [STR_SCORE, DEX_SCORE, CON_SCORE, AC, SIZE, MOVESPEED, BLINDSIGHT]
    swaps: [attack, attack_reach, attack_range, attack_damage, attack_omits, spell_attack, attacks_per_action, speed,
            sense, defense, condition_immunity]
  # With the trigger `forcesave`. It fires, and spends a use, only once the save has failed.
  succeed-on-save: {name: Succeed on the save, moment: {forcesave: failsave}, ours: true}
  # The target saves. The subfeature's later effects pass it over if it succeeds, or for the second, if it fails.
  save-to-resist:
    name: Resist the rest on a dc X ABILITY save
    takes: [number, word]
    reads: "Resist the rest on a dc {0} {1} save"
    ours: true
  save-to-earn:
    name: Earn the rest on a dc X ABILITY save
    takes: [number, word]
    reads: "Earn the rest on a dc {0} {1} save"
    ours: true

# The moment of each TYPE of roll.
roll_moments: {attack-rolls: attacks, ability-checks: checkagainst, saving-throws: forcesave}

# Other spellings of an effect's words.
synonyms: {strength: str, dexterity: dex, constitution: con, intelligence: int, wisdom: wis, charisma: cha}

# The format names these but does not define them, so they are read and reported as not evaluated.
# A word in capitals stands for anything.
under_construction:
  - Increase movement speed by X
  - Increase jump distance by X
  - Increase jump height by X
  - Death
  - Surprised
  - Pushed X feet in DIRECTION direction
  - Immune to feature FEATURE
  - Immune to spells with trait SPELL_TRAIT
  - Advantage on rolls ROLL_CLASS
  - Automatic fail on rolls ROLL_CLASS
  - Automatic succeed on rolls ROLL_CLASS
  - Move X distance
  - Deal X damage
  - Disable other feature
  - Know distance/direction to creature/object within X distance
  - Weapon/armor corrodes
  - Ignite flammable objects
  - Expend spell slot
  - Special movement
  - Plane shift
  - Grant spell effect
  - Transparency
  - Prescribed actions
  - Nothing
  - Moves in random direction
  - Attacks random creature within reach
  - Telepathic command
  - Learns creature's desires
  - Spell storing
  - Creates X diameter tunnel

durations_under_construction:
  - End of turn
  - Start of next turn
  - End of self next turn
  - End of target next turn
  - Until action is taken to end
  - X sec
  - X second
  - X round
  - X min
  - X minute
  - X hr
  - X hour
  - X day
  - X month
  - X year
  - Until SPELL is cast
  - Until overridden or dead
  - Repeated saves
  - Until EFFECT expires
