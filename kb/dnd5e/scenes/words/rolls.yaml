# The d20, attacks and contests. `kb/scenes/core.yaml` explains the format.

ability_check: "{0} makes a check: {1:words}"
saving_throw: "{0} makes a {2} save"
check_of: "{0:words}"
save_of: "a {0} save"
rolled: "{0} rolls {1}: {2} {3:+} = {4}"
rolled_against: "{0} rolls {1}: {2} {3:+} = {4} against {5}, {6}"
difficulty_class: "DC {0}"
armor_class: "{0}’s Armor Class {1}"
armor_with_cover: "{0}’s Armor Class {1} with {2} cover"
success: a success
failure: a failure
save_is_turned: "{0} succeeds instead: {1}"
fails_outright: "{0} fails {1} without a roll: {2}"
cover_adds: "{0} has {1} cover, for {2:+}"
no_such_roll: {text: "“{0}” is no ability or skill that can be rolled", rule: "SRD 5.1, Ability Checks"}

has_edge: "{0} has {1}: {2}"
edges_cancel: advantage and disadvantage cancel, so one die is rolled
takes_die: "{0} rolls {1} and {2}, and keeps the {3}"
from_feature: "{0}"
gm_says: the GM says so
has_condition: "{0} is {1:lower}"
is_dodging: "{0} is dodging"
has_help: "{0} has help"
long_range: "{0} feet is beyond the normal range of {1}"
foe_is_close: "{0} is hostile and within 5 feet"
cannot_see: "{0} cannot see {1}, as {2}"
stated_unseen: the GM says so
behind_a_wall: "{0} is behind a wall"
is_hidden: "{0} is hidden"
on_another_plane: "{0} is on another plane"
in_the_dark: "{0} is in {1:words}"
sight_not_judged: "whether {0} sees {1} turns on positions that the scene does not give; it is taken to"

strike: "{0} attacks {1}"
attack_not_made: "{0} makes no attack: {1}"
hit_also_does: "{1} of {0}: {2}"
no_such_attack: {text: "{0} has no attack called “{1}”", rule: "SRD 5.1, Making an Attack"}
has_no_attack: {text: "{0} has no attack", rule: "SRD 5.1, Making an Attack"}
out_of_reach: {text: "{0} is {1} feet away, and {2} reaches {3} feet", rule: "SRD 5.1, Melee Attacks"}
out_of_range: {text: "{0} is {1} feet away, and {2} carries {3} feet at most", rule: "SRD 5.1, Ranged Attacks"}
total_cover: {text: "{0} is behind a wall, and has total cover", rule: "SRD 5.1, Cover"}
only_a_point: {text: "{0} is a point in space, with nothing there to hit", rule: "SRD 5.1, Making an Attack"}
targets_itself: {text: "{0} cannot be its own target", rule: "SRD 5.1, Making an Attack"}
charmed_by: {text: "{0} is charmed by {1}, and cannot harm it", rule: "SRD 5.1, Conditions"}
needs_melee: {text: "{0} needs a melee attack for that", rule: "SRD 5.1, Opportunity Attacks"}
knock_out_at_range: {text: "only a melee attack can knock a creature out", rule: "SRD 5.1, Knocking a Creature Out"}
nearness_not_judged: "whether {0} is within 5 feet of the {2:lower} {1}: a melee attack is taken to be, and a ranged one not"
