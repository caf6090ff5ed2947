# Damage, dying and conditions. `kb/scenes/core.yaml` explains the format.

takes_damage: "{0} takes damage"
mends: "{0} is healed"
gains_temp_hp: "{0} is given temporary HP"
gives_condition: "{0} is made {1}"
removes_condition: "{0} is no longer {1}"
eliminated: "{0} is eliminated"

effect_gained: "{0} is {1}{2}"
effect_lost: "{0} is no longer {1}"
through_turns: " until the end of its turn"
special_condition: "{0} is not a condition that the rules define, so it is kept track of but has no effect"
lacks_condition: {text: "{0} is not {1}", rule: "Conditions"}

takes_no_harm: "{0} is unharmed by {1} damage"
is_healed_by: "{1} damage heals {0}"
is_hurt_by_healing: "healing damages {0}"
takes_no_healing: "{0} is immune to healing"
resistance_rolled: "{0} rolls {1} for its resistance, which takes off {2}"
weakness_adds: "{0}'s weakness adds {1}"

starts_dying: "{0} is dying"
recovery_passed: "{0} passes a recovery check, with {1}"
recovery_failed: "{0} fails a recovery check, with {1}"
recovery_passed_unrolled: "{0} passes a recovery check, thanks to its hero point"
is_removed_from_play: "{0} is eliminated"

persistent_begins: "{0} has persistent {2} damage {1}"
persistent_stands: "{0} already has persistent {2} damage {1}, and the two do not stack"
persistent_bites: "{0} takes {1} persistent {2} damage"
persistent_rolled_away: "{0} rolls {2}, and its persistent {1} damage ends (persistent-damage: roll)"
persistent_rolled_on: "{0} rolls {2}, and its persistent {1} damage goes on (persistent-damage: roll)"
persistent_shrinks: "{0}'s persistent {1} damage shrinks to {2} (persistent-damage: shrink)"
persistent_shrinks_away: "{0}'s persistent {1} damage shrinks to nothing (persistent-damage: shrink)"
