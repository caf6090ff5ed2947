# Turns, actions, rests, attributes and conditions. `kb/scenes/core.yaml` explains the format.

initiative: initiative is set
takes_rest: "a {0:words}"
has_rested: "{0} finishes a {1:words}"
too_hurt_to_rest: "{0} has no hit points, and gains nothing from a long rest"
bonus: bonus action
spends_its: "{0} uses its {1}"
attack_of_several: "this is attack {1} of the {2} that {0} makes with one action"
starts_surprised: "{0} is surprised, and can neither move nor act until this turn ends"

order_is_set: {text: "initiative is set already; end the encounter first", rule: "SRD 5.1, Initiative"}
no_rest_in_encounter: {text: "nobody rests during an encounter; end it first", rule: "SRD 5.1, Resting"}
not_a_creature: {text: "{0} is not a creature, and cannot act", rule: "SRD 5.1, Your Turn"}
is_dead: {text: "{0} is dead", rule: "SRD 5.1, Dropping to 0 Hit Points"}
cannot_act: {text: "{0} is incapacitated, and takes no actions or reactions", rule: "SRD 5.1, Conditions"}
caught_by_surprise: {text: "{0} is surprised until its first turn ends", rule: "SRD 5.1, Surprise"}
not_its_turn: {text: "it is not {0}'s turn", rule: "SRD 5.1, Your Turn"}
already_spent: {text: "{0} has no {1} left", rule: "SRD 5.1, Your Turn"}

fraction: "{0}/{1}"
gm_sets: "{0}'s {1} is set"
attribute_is_now: "{0}'s {1} is now {2}"
gives_condition: "{0} is made {1:lower}"
removes_condition: "{0} stops being {1:lower}"
becomes: "{0} is {1:lower}"
is_no_longer: "{0} is no longer {1:lower}"
immune_to_condition: "{0} cannot be {1:lower}"
not_a_number: {text: "the {1} of {0} is needed as a number, and is not one", rule: "Features format, Variables"}
no_such_condition: {text: "nothing has made {0} {1:lower} directly", rule: "SRD 5.1, Conditions"}
not_from_that_source: {text: "{2} is not why {0} is {1:lower}", rule: "SRD 5.1, Conditions"}
nothing_readied: {text: "{0} has readied no action since its turn started", rule: "SRD 5.1, Ready"}
readies_only_actions: {text: "only what takes an action can be readied", rule: "SRD 5.1, Ready"}
is_senseless: {text: "{0} is {1:lower}, and can attempt nothing", rule: "SRD 5.1, Conditions"}

rests_too_soon: "whether a day has passed since the last long rest of {0}: the scene shows less, and this one is counted"
