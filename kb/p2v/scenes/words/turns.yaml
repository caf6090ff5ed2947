# Rounds, turns and action points. `kb/scenes/core.yaml` explains the format.

initiative: who goes first
commands: "{0} gives an action point to {1}"
readies: "{0} Readies"

side_rolls: "{0} rolls {1}"
side_goes_first: "{0} goes first"
side_starts_round: "{0} goes first (first-player: {1})"
has_action_points: "{0} has {1:action point}"
points_change: "{0} is {1}: {2:+} action point"
no_points_while: "{0} is {1}, and has no action points"
opponent_spends_one: "{0} is confused, so the opponent chooses its first action"
opponent_spends_all: "{0} is controlled, so the opponent chooses its actions"
spends_points: "{0} spends {1:action point}, and has {2} left"
spends_reaction: "{0} uses its reaction"
action_is_lost: "{0} is stopped before its action takes effect"

first_player_is_known: {text: "it has already been decided who goes first", rule: "Roll to see who goes first"}
first_player_too_late: {text: "a creature has already been activated in this round", rule: "Roll to see who goes first"}
activates_for_no_side: {text: "{0} has no `side`, so no player could activate it", rule: "Rounds and turns"}
other_side_activates: {text: "{0} activates next, and {1} is not on that side", rule: "Rounds and turns"}
already_activated: {text: "{0} has had its turn in this round, and {1} has not", rule: "Taking a turn"}
eliminated_take_no_turns: {text: "{0} is eliminated, and takes no turn", rule: "Dying"}
acts_with_commander: {text: "{0} is a minion, and acts on the turn of {1}", rule: "Commanders, minions and mounts"}
not_its_minion: {text: "{1} is not a minion of {0}", rule: "Commanders, minions and mounts"}
commanded_twice: {text: "{0} has already been given an action point in this turn", rule: "Commanders, minions and mounts"}
minion_not_acting: {text: "{0} is not acting in this turn", rule: "Commanders, minions and mounts"}
has_no_group: {text: "{0} is in no group, or its group has broken up", rule: "Group activation"}
member_has_gone: {text: "{0} has had its turn in this round, so its group cannot go as one", rule: "Group activation"}
out_of_step: {text: "{0} must do as {2} did: {3:words}, not {1:words}", rule: "Group activation"}
group_breaks_up: "the group {0} breaks up, since {1} is adjacent to no other member"

eliminated_cannot_act: {text: "{0} is eliminated", rule: "Dying"}
helpless_cannot_act: {text: "{0} is helpless, and cannot act", rule: "Combat statuses, Helpless"}
not_its_turn: {text: "it is not {0}'s turn", rule: "Taking a turn"}
too_few_points: {text: "this takes {1:action point}, and {0} has {2}", rule: "Two action points"}
only_once_a_turn: {text: "{0} has already used {1:words} in this turn", rule: "Two action points"}
no_reaction_left: {text: "{0} has already reacted since its turn began", rule: "Reactions"}
cannot_react: {text: "{0} is {1}, and cannot react", rule: "Conditions"}
nothing_readied: {text: "{0} has not Readied an action", rule: "Universal actions, Ready"}
too_long_to_ready: {text: "an action that takes {0} action points cannot be Readied", rule: "Universal actions, Ready"}
activity_not_begun: {text: "{0} has not just used {1:words}, or that has no prose which could include this", rule: "Features"}
