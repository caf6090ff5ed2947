# Checks, strikes, powers, spells and the common features. `kb/scenes/core.yaml` explains the format.

makes_check: "{0} rolls {1}"
makes_strike: "{0} strikes {1} with {2:words}"
uses_feature: "{0} uses {1:words}"
sustains: "{0} sustains {1:words}"
follows_up: "{0} follows up its hit"
maneuvers: "{0} tries to {2} {1}"
escapes: "{0} tries to Escape being {1}"
interacts: "{0} Interacts"
reacts: "{0} reacts with {1:words}"
spends_hero_point: "{0} spends a hero point"

attack: "{0:words}"
rolls_against: "{0} rolls {1}: {2} {3:+} = {4} against {5}, a {6:words}"
rolls_unopposed: "{0} rolls {1}: {2} {3:+} = {4}"
roll_modified: "{0}: {1:+}"
fails_untrained: "{0} cannot try {1} untrained, and so fails"
die_rerolled: "{0}'s die showed {1}, and now shows {2}; {3} has {4:hero point} left"
safe_from_recovery: "{0} passes every recovery check for the rest of the encounter"
cannot_try_untrained: {text: "{0} can try only the skills in which it is trained, and not {1}", rule: "Skill checks"}
no_hero_point: {text: "{0} has no hero point", rule: "Hero points"}

uses_left: "{0} has {2:use} left of {1:words}"
prose_is_used: "the effect of {1:words} is not evaluated"
prose_not_evaluated: "{1:words} of {0}: this is only prose: {2}"
effect_not_given: "{1:words} of {0}: the card gives only its name"
catches_nobody: "{0:words} catches nobody"
strike_misses: "{0} misses {1}"
is_unaffected: "{0} is unaffected"
too_large_to_affect: "{0} is too large to be affected"
feature_deals: "{0:words} deals {2} damage to {1}{3}"
when_doubled: ", doubled for the critical"
when_halved: ", halved and rounded down"
feature_heals: "{0:words} heals {1}"
spell_ends: "{0} does not sustain {1:words}, which ends"
escape_succeeds: "{0} rolls {1}, and escapes"
escape_fails: "{0} rolls {1}, and needed 4"
damage_is_cut: "the damage falls from {0} to {1}"
stays_up: "{0} rolls {1}, and keeps 1 HP"
fails_to_stay_up: "{0} rolls {1}, and needed 4"

is_no_strike: {text: "{0:words} is not a strike that can be evaluated; play it with `use`", rule: "Making a strike"}
has_no_cost: {text: "the card gives {0:words} no cost; if it is an action, give its `cost`", rule: "Features"}
has_its_own_cost: {text: "the card gives {0:words} another cost", rule: "Features"}
has_its_own_event: {text: "play it with the event `{0}`", rule: "Common features"}
is_used_up: {text: "{0} has no use left of {1:words}", rule: "Features, Number of Uses"}
opponent_cannot_spend: {text: "the opponent chooses for {0}, and cannot choose {1:words}, whose uses are limited", rule: "Conditions"}
needs_a_target: {text: "{0:words} needs a `target`", rule: "Targeting"}
has_one_target: {text: "{0:words} has a single target", rule: "Features, Range/Area"}
needs_a_point: {text: "give the square `at` which {0:words} is aimed", rule: "Areas of effect"}
map_finds_the_targets: {text: "{0:words} affects whoever is in its area, so it takes no `target`", rule: "Areas of effect"}
is_eliminated: {text: "{0} is eliminated", rule: "Dying"}
strikes_itself: {text: "{0} cannot attack itself", rule: "Attacks and powers"}
is_too_large: {text: "{0} is too large for {1:words}", rule: "Creature cards, Size"}
is_out_of_reach: {text: "{0} is beyond the reach of {1}", rule: "Adjacency"}
nothing_to_follow_up: {text: "{0}'s last action was not a hit that can be followed up", rule: "Features"}
rank_is_too_high: {text: "{0:words} is of rank {1}, and {2} is a caster of rank {3}", rule: "Rank and heightening"}
nothing_to_sustain: {text: "{0} did not cast or sustain {1:words} on its last turn, or it cannot be sustained", rule: "Sustaining"}
sustained_already: {text: "{0:words} can next be sustained on its caster's next turn", rule: "Sustaining"}
cannot_be_escaped: {text: "{0} is a status, and Escape ends only conditions", rule: "Universal actions, Escape"}
has_a_lasting_cause: {text: "{0} is {1} because of something else, which has to end first", rule: "Universal actions, Escape"}
is_swallowed: {text: "{0} is swallowed, and cannot be targeted", rule: "Combat statuses, Swallowed"}
reaches_only_its_swallower: {text: "{0} is inside {1}, and can attack nothing else", rule: "Combat statuses, Swallowed"}
lacks_feature: {text: "the card of {0} does not list {1:words}", rule: "Common features"}
blocks_no_amount: {text: "the card of {0} does not say how much its shield `blocks`", rule: "Common reactions"}
no_melee_strike_reaches: {text: "{0} has no such melee strike that reaches {1}", rule: "Common reactions"}
