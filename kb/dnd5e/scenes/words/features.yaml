# The words for features. A `rule` names the part of the features format, or of the 5e rules, that it comes from.

# Events and causes
uses_feature: "{0} uses {1:words}"
on_use: as it is used
on_opening: as the scene opens
on_turn_start: "as the turn of {0} starts"
on_turn_end: "as the turn of {0} ends"
on_move: "as {0} moves"
on_incoming: "as {0} is about to take damage"
on_damage: "as {0} takes damage"
on_roll: "as {0} rolls a d{1}"
on_attack: "as {0} attacks {1}"
on_hit: "as {0} hits {1}"
on_check: "as {0} makes a check"
on_save: "as {0} makes a save"
on_failed_save: "as {0} fails a save"
on_spell: "as {0} targets {1} with a spell"
on_touch: "as {0} touches {1}"
on_action_of: "as the action that {0} gives"

# Firing
feature_fires: "{1} of {0} fires {2}"
feature_idle: "{1} of {0} does not fire {2}: {3}"
no_use_left: it has no use left
no_other_will_do: no other creature meets its conditions
tried_as_any: "with {0} as `any`, {1}"
cannot_be_told: "the scene does not settle {0}"
feature_uses_left: "it has {0:use} left"
feature_of: "{1} of {0}"
sets_off: "{0} sets off {1}"
feature_loop: "a chain of triggers feeds itself, and is stopped for the rest of this event: {0}"

# Effects
effect_reaches: "{0} affects {1}"
effect_spares: "{0} does not affect {1}: {2}"
effect_finds_nobody: "an effect on “{0}” has no target"
worked_out_that: "for {0}, {1}"
only_those_named: of the creatures that it could affect, only those that the event names are tried
boon_waits: "{0} will count for the next roll or blow of {1} that it suits"
rest_passes_over: "the rest of {0} passes {1} over"
no_save_to_turn: "{0} has no failed save to turn"
private_becomes: "{2} of {0}’s {1:words} is now {3}"
back_to_default: "{1} of {0} follows its default again"
ending_holds: "the condition that ends {0} on {1} holds"
effect_lapses: "an effect of {0}’s {1} ends on {2}"
impossible_dice: {text: "{0} would roll {1}d{2}, which cannot be rolled", rule: "Features Format: Effects"}
no_such_damage: {text: "{0} would deal “{1}” damage, which is no type of damage", rule: "Features Format: Effects"}
not_a_cantrip: {text: "{0} allows a cantrip, which {1:words} is not", rule: "Features Format: Effects"}
takes_form_of: "{0} takes the form of {1}"
leaves_form: "{0} returns to its own form"
form_too_strong: {text: "{0} allows a form of CR {3} at most, and {1} is CR {2}", rule: "Features Format: Effects"}
form_not_chosen: {text: "{0} needs a form: give `into`", rule: "Features Format: Effects"}

# Uses
feature_unmet: {text: "{0} cannot use {1}: {2}", rule: "Features Format: Condition"}
feature_needs_target: {text: "{0} needs a target", rule: "Features Format: Nouns"}
feature_needs_aim: {text: "{0} fills an area, so it needs `toward` or a target", rule: "Features Format: AOE"}
feature_spent: {text: "{0} has no use of {1} left (recharge: {2:words})", rule: "Features Format: Recharge"}
faces: "{0} to {1} on a d6"
number_needs_nobody:
  text: "a recharge or a trigger of {0} has a number that cannot be worked out as the scene opens: {1}"
  rule: "Features Format: Recharge"
feature_rested: "{0} regains {1}"
feature_recharges: "{1} of {0} recharges, with a {2} on the d6"
feature_stays_spent: "{1} of {0} does not recharge: the d6 shows {2}, and it needs {3} to {4}"
legendary_actions_left: "{0} has {1:legendary action} left"
legendary_spent: {text: "{1} costs {2:legendary action}, and {0} has {3}", rule: Legendary Actions}
legendary_out_of_time:
  text: "{0} can take a legendary action only at the end of another creature’s turn"
  rule: Legendary Actions
legendary_twice: {text: "{0} has already taken a legendary action at the end of this turn", rule: Legendary Actions}
legendary_unable:
  text: "{0} takes no legendary actions while it is dead, incapacitated or surprised"
  rule: Legendary Actions

# Not evaluated
nowhere_to_move: "{1} of {0}: {2} has no creature, object or point among the `objects` to move toward"
nobody_is_meant: "{1} of {0}: its effect is on `creature`, and its trigger brought none"
names_nobody: "{1} of {0}: nothing in the scene is called “{2}”"
tests_nobody: "{1} of {0}: its conditions speak of `{2}`, and its trigger brings none. Give them to an effect on `creatures`"
tested_once: "{1} of {0}: it is passive, so {2} is tested only as the scene opens"
amount_too_early: "{1} of {0}: it changes a hit, so it reads DAMAGE.AMOUNT before that hit’s damage is rolled"
feature_is_prose: "{1} of {0}: it is only prose"
feature_omits: "{1} of {0} leaves out: {2}"
feature_unsettled: "{1} of {0}: the scene does not settle {2}"
effect_unfinished: "{1} of {0}: the effect “{2}” is under construction in the format"
duration_unfinished: "{1} of {0}: the duration “{2}” is under construction in the format, so the effect is not ended"
effect_on_terrain: "{1} of {0}: only `Set` can have terrain as its target"
rolls_unknown: "{1} of {0}: “{2:words}” are not attack rolls, ability checks or saving throws"
nobody_to_attack: "{1} of {0}: nobody is named for its attack"
no_spell_chosen: "{1} of {0}: no spell is named for it to cast"
no_form_chosen: "{1} of {0}: no form is named for it"
form_feature_left_out: "{1} of the form {0}: a polymorphed creature keeps its own features, and gains none"
action_unknown: "{1} of {0}: “{2:words}” is no attack or feature that can be taken as an action"
