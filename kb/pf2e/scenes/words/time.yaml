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
actions_unusable: "{0} cannot act while it is {1}"
actions_lost: "{0} loses {1:action} to being {2}"
actions_spent: "{0} spends {1:action}, and has {2} left"
reaction_spent: "{0} spends its reaction"
extra_reaction_spent: "{0} spends its extra reaction for {1:words}"
action_disrupted: "{0}'s {1:words} is disrupted: its cost is spent, and it has no effect"
action_hindered: "{0} is {1}, and loses the action unless it passes a DC {2} flat check"
purpose_not_judged: "{0} is {1}: whether that lets it use {2:words} is for the GM to judge"
not_its_turn: {text: "it is not {0}'s turn", rule: "Player Core, Turns (p. 435)"}
too_few_actions: {text: "this takes {1:action}, and {0} has {2} left", rule: "Player Core, Act (p. 436)"}
no_reaction_left: {text: "{0} has no reaction to spend", rule: "Player Core, Reactions in Encounters (p. 436)"}
dead_cannot_act: {text: "{0} is dead", rule: "Player Core, Death (p. 411)"}
cannot_act: {text: "{0} is {1}, and cannot act", rule: "Player Core, Gaining and Losing Actions (p. 415)"}
reactions_forbidden: {text: "{0} is {1}, and cannot use reactions", rule: "Player Core, Conditions"}
action_forbidden: {text: "{0} is {1}, and cannot {2:words}", rule: "Player Core, Conditions"}
trait_forbidden: {text: "{1} keeps {0} from using this {2} action", rule: "Player Core, Conditions"}

initiative: initiative
initiative_moves: "{0} moves in the order to just before {1}"
already_in_the_order: {text: "{0} already has a place in the order", rule: "Player Core, Begin the Next Round (p. 435)"}
nobody_to_roll_initiative:
  text: everyone who could roll initiative already has
  rule: Player Core, Begin the Next Round (p. 435)

delay: "{0} Delays"
leaves_the_order: "{0} leaves the order, and has no reactions until it returns"
returns_to_the_order: "{0} returns to the order after {1}, with {2:action}"
delayed_turn_lost: "{0} has Delayed for a whole round, and that turn is lost"
too_late_to_delay: {text: "{0} can Delay only as its turn begins", rule: "Player Core, Delay (p. 416)"}
no_reactions_while_delaying: {text: "{0} is Delaying, and cannot use reactions", rule: "Player Core, Delay (p. 416)"}

ready: "{0} Readies {1:words}"
action_readied: "{0} can use {1:words} as a reaction until its next turn, and this turn ends"
not_readied: {text: "{0} has not Readied {1:words}", rule: "Player Core, Ready (p. 417)"}
cannot_be_readied:
  text: "{0:words} is not a single action, or a free action without a trigger"
  rule: Player Core, Ready (p. 417)

extra_action_unknown: "{0} is quickened, and nothing says what for, so any use of the extra action is allowed"
extra_action_restricted:
  text: "{0}'s extra action from being quickened cannot pay for {1:words}"
  rule: Player Core, Gaining and Losing Actions (p. 415)

command_minion: "{0} commands {1}"
not_its_minion: {text: "{1} is not {0}'s minion", rule: "Player Core, Minion"}
commanded_already: {text: "{0} has already been commanded this turn", rule: "Player Core, Minion"}
minions_take_no_turn: {text: "{0} acts on {1}'s turn, when commanded", rule: "Player Core, Minion"}

action: "{0} uses {1}"
trigger_not_judged: "whether the trigger of {0} occurred is for the GM to judge"
no_such_ability:
  text: "{0} has nothing called “{1}”; an action that the GM allows needs a `cost`"
  rule: Player Core, Other Actions (p. 415)
ability_is_passive: {text: "{0} is not an action", rule: "Player Core, Actions (p. 414)"}
limit_reached: {text: "{0} has used {1:words} as often as it can for now", rule: "Player Core, Actions (p. 414)"}
flourish_actions: a flourish
stance_actions: a stance action
press_needs_penalty:
  text: "{1:words} is a press, and {0} has no multiple attack penalty"
  rule: Player Core, the press trait
stance_needs_encounter: {text: "{0:words} is a stance, which needs an encounter", rule: "Player Core, the stance trait"}
too_long_for_encounter:
  text: "{0:words} takes longer than a turn"
  rule: Player Core, Activities in Encounters (p. 436)

paid_by_activity: "{0:words} includes this, at no further cost"
parts_not_judged: "which actions {0:words} includes is for the GM to judge"
activity_changes_parts: "what the text of {0:words} adds to its actions is not applied, beyond the multiple attack penalty"
activity_not_under_way: {text: "{0} is not in the middle of {1:words}", rule: "Player Core, Activities (p. 414)"}
not_part_of_activity: {text: "{0:words} has no {1:words} left in it", rule: "Player Core, Activities (p. 414)"}

gain: "{0} gains {1}"
lose: "{0} loses {1}"
immunity: "{0} becomes immune to {1}"
retch: "{0} retches"
takes_no_value: {text: "{0} has no value", rule: "Player Core, Condition Values"}
nothing_to_lose: {text: "{0} has no {1} to lose", rule: "Player Core, Conditions"}
granted_by_another:
  text: "{0} is {1} because of another condition or item, which has to end instead"
  rule: Player Core, Conditions
nothing_to_retch: {text: "{0} is not sickened", rule: "Player Core, Sickened"}

reactive_strike: "{0} makes a Reactive Strike against {1} with {2}"
reactive_strike_is_melee: {text: "{0} is not a melee attack", rule: "Player Core, Reactive Strike"}
reactive_strike_disrupts: "the critical hit disrupts {0}'s {1:words}"
lacks_reactive_strike: {text: "{0} does not have Reactive Strike", rule: "Player Core, Reactive Strike"}

enters_aura: "{0} is within {1}'s {2:words}"
leaves_aura: "{0} is no longer within {1}'s {2:words}"
aura_not_judged: "whom {0}'s {1:words} gives {2} depends on a condition, or on positions that the scene does not give"
