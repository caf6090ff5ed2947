# The words for Strikes, damage, healing and dying.

# Events
strike: "{0} Strikes {1} with {2:words}"
damage_given: "{0} is dealt damage"
heal_given: "{0} is healed"
temp_hp_given: "{0} is given {1:temporary Hit Point}"
item_damage_given: "{0}’s {1:words} is dealt damage"
item_repair_given: "{0}’s {1:words} is repaired"
raise_a_shield: "{0} Raises a Shield"
shield_block: "{0} uses Shield Block"
assist_recovery: "{0} helps {1} against persistent {2} damage"
end_persistent: "{0}’s persistent {1} damage is ended"
first_aid: "{0} Administers First Aid to {1}, who is {2}"
stabilize: "{0} is stabilized"
heroic_recovery: "{0} makes a heroic recovery"
wake: "{0} shakes {1} awake"
slain: "{0} is slain outright"

# Strikes
strike_at_self: {text: "{0} cannot be the target of its own Strike", rule: "Player Core, Strike (p. 418)"}
strike_unavailable: {text: "{0} cannot attack with {1} as things stand", rule: "Player Core, Strike (p. 418)"}
strike_with_wreck: {text: "{0} is destroyed", rule: "Player Core, Items and Hit Points (p. 410)"}
strike_is_harmless: "{0} lists no damage"
strike_out_of_reach: {text: "{0} is {1} feet away, and {2} reaches {3} feet", rule: "Player Core, Strike (p. 418)"}
strike_out_of_range:
  {text: "{0} is {1} feet away, and {2} carries {3} feet at most", rule: "Player Core, Range Penalty (p. 403)"}
strike_not_wielded: {text: "{0} has dropped {1} or put it away", rule: "Player Core, Strike (p. 418)"}
strike_undrawn: "the file does not have {1} in {0}’s hands; it is taken as drawn, with its own rules off"
strike_carries: "the hit comes with {0:words}, which is for a later event to play"
specialization_applies: "critical specialization: {0}"
specialization_lacks_dc: "{0} has no class DC, so the save against its critical specialization is not rolled"
splash_catches: "the splash catches {0}"

# Damage
damage_comes_to: "{0} comes to {1}"
damage_note: "{0}: {1}"
damage_halved: "halved, that is {0}"
damage_doubled: "doubled, that is {0}"
damage_ignored: {text: "{0} is immune to {1}, and ignores {2}", rule: "Player Core, Immunity (p. 408)"}
damage_unfelt: "{1} damage does nothing to a creature like {0}, which ignores {2}"
damage_weakness: {text: "{0}’s weakness to {1} adds {2}", rule: "Player Core, Weakness (p. 408)"}
damage_resisted: {text: "{0}’s resistance to {1} stops {2} {3}", rule: "Player Core, Resistance (p. 408)"}
damage_bypasses: "the {0} damage gets past the {1} to {2}, since {3}"
damage_is_taken: "{0} takes {1} damage"
damage_is_nothing: "{0} takes no damage"
damage_to_the_dead: "{0} is already dead"
damage_without_hp: "{0} has no Hit Points to lose"
hardness_absorbs: {text: "{0}’s Hardness stops {1}", rule: "Player Core, Items and Hit Points (p. 410)"}
troop_thinned: "{0} is down to {1} segments"

# Persistent damage
persistent_gained: "{0} will take {1} persistent {2} damage at the end of each of its turns"
persistent_kept: "{0} already takes {1} persistent {2} damage, and only the greater counts"
persistent_comes: {text: "{0} suffers its persistent damage", rule: "Player Core, Persistent Damage (p. 406)"}
persistent_repelled: "{0} cannot take persistent {1} damage"
persistent_without_dice: "{0} has persistent damage with no dice that can be read; give it with a `damage` event"
persistent_check: "{0} tries to end the persistent {1} damage"
persistent_ended: "{0} no longer takes persistent {1} damage"
persistent_absent: {text: "{0} has no persistent {1} damage", rule: "Player Core, Persistent Damage"}

# Shields and other items
shield_not_held: {text: "{0} is not wielding a shield", rule: "Player Core, Raise a Shield (p. 419)"}
shield_is_broken: {text: "{0} is broken or destroyed", rule: "Player Core, Items and Hit Points (p. 410)"}
shield_not_raised: {text: "{0} has no shield raised", rule: "Player Core, Shield Block"}
shield_block_unknown: {text: "{0} does not have Shield Block", rule: "Player Core, Shield Block"}
shield_interposed: "{0} puts a shield of Hardness {1} in the way"
shield_absorbs: "{0}’s shield stops {1}"
item_is_broken: {text: "{0} is broken: its threshold is {1}", rule: "Player Core, Items and Hit Points (p. 410)"}
item_is_destroyed: {text: "{0} is destroyed", rule: "Player Core, Items and Hit Points (p. 410)"}
item_past_repair: {text: "{0} is destroyed, and cannot be repaired", rule: "Player Core, Repair"}
item_lacks_hp: "the file gives {0} no Hit Points, so it is left as it was"

# Healing
healing_barred: "{0} is not healed: it is beyond the help of {1}"
healing_adjusted: "{0} adds {1:+} to the healing that it receives"
mends_itself: {text: "{0} has {1:words} {2}", rule: "Player Core, Fast Healing and Regeneration (p. 410)"}
regeneration_idle: "{0}’s regeneration is deactivated, and heals nothing"
regeneration_stops:
  text: "the {1:words} deactivates {0}’s regeneration until the end of its next turn"
  rule: Player Core, Fast Healing and Regeneration (p. 410)
regeneration_resumes: "{0}’s regeneration is active again"
temporary_hp: "the time of {0}’s temporary Hit Points"

# Dying
knocked_senseless:
  {text: "the blow is nonlethal, so {0} is knocked out and not dying", rule: "Player Core, Getting Knocked Out (p. 410)"}
knocked_down_dying: {text: "{0} is knocked out", rule: "Player Core, Getting Knocked Out (p. 410)"}
dying_from_critical: "it was critical, so dying starts at 2"
dying_while_wounded: "{0} is wounded {1}, which adds to its dying value"
dying_and_hurt: {text: "{0} is hurt while dying, which adds {1}", rule: "Player Core, Taking Damage (p. 411)"}
dying_held_by_regeneration:
  {text: "regeneration holds {0} at dying {1}", rule: "Player Core, Fast Healing and Regeneration (p. 410)"}
recovery_check:
  {text: "{0} attempts a recovery check: DC {1}, plus dying {2}", rule: "Player Core, Recovery Checks (p. 411)"}
heroic_recovery_unpaid: {text: "{0} has no Hero Point to spend", rule: "Player Core, Hero Points (p. 413)"}
heroic_recovery_paid: "{0} spends {1:Hero Point}, all that it has"
heroic_recovery_holds:
  {text: "{0} cheats death: stable at 0 Hit Points, with no new wound", rule: "Player Core, Hero Points (p. 413)"}
is_not_dying: {text: "{0} is not dying", rule: "Player Core, Losing the Dying Condition (p. 411)"}
is_not_unconscious: {text: "{0} is not unconscious", rule: "Player Core, Unconscious"}
cannot_wake_at_zero: {text: "{0} cannot wake while at 0 Hit Points", rule: "Player Core, Unconscious"}
too_far_to_tend: {text: "{0} is {1} feet away, beyond {2}’s reach", rule: "Player Core, Range and Reach (p. 426)"}
comes_round: "{0} has lain long enough to come round"
senseless: "{0}’s time out cold"

# Death
dies_at_zero:
  {text: "{0} does not use the dying rules, so 0 Hit Points kill it", rule: "Player Core, Getting Knocked Out (p. 410)"}
dies_destroyed: {text: "{0} is destroyed, like any {1} at 0 Hit Points", rule: "Player Core, Getting Knocked Out (p. 410)"}
dies_of_death_effect: {text: "a death effect has brought {0} to 0 Hit Points", rule: "Player Core, Death Effects (p. 412)"}
dies_to_dust: "nothing is left of {0} but dust"
dies_of_massive_damage:
  {text: "massive damage: {1} is at least twice {0}’s maximum of {2}", rule: "Player Core, Massive Damage (p. 412)"}
dies_of_dying: {text: "{0} reaches dying {1}, and {2} is fatal to it", rule: "Player Core, Dying (p. 411)"}
dies_of_doom: {text: "doomed leaves {0} no dying value that it could survive", rule: "Player Core, Doomed"}
death_effect_ignored: {text: "{0} is immune to death effects", rule: "Player Core, Immunity (p. 408)"}
already_dead: {text: "{0} is already dead", rule: "Player Core, Death (p. 411)"}
is_dead: "{0} dies"
