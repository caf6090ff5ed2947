# Turns, uses, durations and effects, in every game. `core.yaml` explains the format.

turn: "{0}'s turn"
next_turn: the next turn
end_turn: the turn ends
end_encounter: the encounter ends
wait: time passes
clock_runs: "the clock runs{0}"
round_begins: round {0} begins
place_in_order: "{0}. {1}"

no_order_of_turns: {text: "there is no initiative order, so a turn must name its creature", rule: "The order of turns"}
no_turn_to_end: {text: "no turn is in progress", rule: "The order of turns"}
no_encounter_to_end: {text: "no encounter is in progress", rule: "The order of turns"}
nobody_left_to_act: {text: "everyone in the order is dead", rule: "The order of turns"}
dead_take_no_turns: {text: "{0} is dead, and takes no turn", rule: "The order of turns"}
not_in_the_order: {text: "{0} has no place in the initiative order", rule: "The order of turns"}
out_of_order: {text: "{1} is next, not {0}", rule: "The order of turns"}
no_waiting_in_encounter: {text: "in an encounter, time passes by turns; end it first", rule: "The order of turns"}
too_few_uses: {text: "{0} has {3} left of its {1}, and this takes {2}", rule: "Limited uses"}
limit_reached: {text: "{0} has no use left of {1}", rule: "Limited uses"}

effect_gained: "{0} gains {1}{2}"
plain_effect: "{0}"
valued_effect: "{0} {1}"
effect_lost: "{0} loses {1}"
value_changed: "{0} is now {1} {2}"
higher_value_stands: "{0} already has {1} {2}, and only the higher value counts"
lower_value_remains: "{0} is left with {1} {2}"
immune_to_effect: "{0} is immune to {1}"
immunity_gained: "{0} is immune to {1}{2}"
immunity_over: "{0} is no longer immune to {1}"

for_the_encounter: " until the encounter ends"
for_rounds: " for {0:round}"
for_seconds: " for {0:second}"
for_minutes: " for {0:minute}"
for_hours: " for {0:hour}"
for_days: " for {0:day}"
until_turn_starts: " until {0}'s next turn starts"
through_turns: " until {0} has ended {1:turn}"
through_next_turns: " through {0}'s next {1:turn}"
