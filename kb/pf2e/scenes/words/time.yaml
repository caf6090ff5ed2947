# Turns, actions, reactions and conditions. `kb/scenes/core.yaml` explains the format.

# The rules that every game has, with this game's sections.
no_order_of_turns:
  text: there is no initiative order, so a turn must name its creature
  rule: Player Core, Roll Initiative (p. 435)
no_turn_to_end: {text: "no turn is in progress", rule: "Player Core, End Your Turn (p. 436)"}
no_encounter_to_end: {text: "no encounter is in progress", rule: "Player Core, End the Encounter (p. 435)"}
dead_take_no_turns: {text: "{0} is dead, and takes no turn", rule: "Player Core, Death (p. 411)"}
not_in_the_order: {text: "{0} has no place in the initiative order", rule: "Player Core, Roll Initiative (p. 435)"}
out_of_order: {text: "{1} is next, not {0}", rule: "Player Core, Play a Round (p. 435)"}

actions_regained: "{0} has {1:action}"
actions_lost: "{0} loses {1:action} to being {2}"
actions_spent: "{0} spends {1:action}, and has {2} left"
reaction_spent: "{0} spends its reaction"
action_disrupted: "{0}'s {1:words} is disrupted: its cost is spent, and it has no effect"
action_hindered: "{0} is {1}, and loses the action unless it passes a DC {2} flat check"
purpose_not_judged: "{0} is {1}: whether that lets it use {2:words} is for the GM to judge"
not_its_turn: {text: "it is not {0}'s turn", rule: "Player Core, Turns (p. 435)"}
too_few_actions: {text: "this takes {1:action}, and {0} has {2} left", rule: "Player Core, Act (p. 436)"}
no_reaction_left: {text: "{0} has no reaction to spend", rule: "Player Core, Reactions in Encounters (p. 436)"}
dead_cannot_act: {text: "{0} is dead", rule: "Player Core, Death (p. 411)"}
cannot_act: {text: "{0} is {1}, and cannot act", rule: "Player Core, Gaining and Losing Actions (p. 415)"}
reactions_forbidden: {text: "{0} is {1}, and cannot use reactions", rule: "Player Core, Conditions (p. 442)"}
action_forbidden: {text: "{0} is {1}, and cannot {2:words}", rule: "Player Core, Conditions (p. 442)"}
trait_forbidden: {text: "{1} keeps {0} from using this {2} action", rule: "Player Core, Conditions (p. 442)"}
