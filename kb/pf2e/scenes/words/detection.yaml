# Light, senses and detection.

light_is_set: "the light of the scene is now {0:words}"
region_is_lit: "the light of a region is now {0:words}"
light_is_kindled: "{0} sheds bright light for {1} feet, and dim light for as far again"
light_is_doused: "the light of {0} goes out"
no_light_to_douse: {text: "{0} sheds no light", rule: "Player Core, Light (p. 432)"}
light_unplaced: "without positions, the light of {0} is taken not to reach {1}"

sight_blinded: "{0} is blinded"
sight_lacking: "{0} has no vision"
sight_walled: a wall blocks the line of sight
sight_invisible: "{0} is invisible"
sight_ill_lit: {text: "the light where {0} is: {1:words}", rule: "Player Core, Light (p. 432)"}
sight_darkness_between: magical darkness lies between them
sight_dazzled: "{0} is dazzled"
sight_condition: "{0} has the {1} condition"
sight_veiled: the line of sight passes through something that conceals
sensed_by: {text: "{0} senses it by {1:words}", rule: "Player Core, Senses (p. 432)"}
settled_by_stealth: it has kept out of notice
settled_by_telling: it was pointed out
settled_by_word: the GM has ruled so

no_line_of_effect: {text: "{1} is entirely behind a wall from {0}", rule: "Player Core, Line of Effect (p. 426)"}
needs_flat_check: {text: "{1} is {2}, so {0} needs a DC {3} flat check", rule: "Player Core, Detecting Creatures (p. 434)"}
attempt_goes_astray: "{0} does not affect {1}"
guesses: "{0} guesses the square ({1})"
guessed_wrong: "{1} is not at ({2}), so {0} misses, and is not told why"
square_not_guessed:
  text: "{0} does not know where {1} is, and must first `guess` a square"
  rule: Player Core, Undetected (p. 434)
guess_assumed: "{1} has no position, so {0} is taken to have guessed its square"
off_guard_to_unseen: {text: "{1} is {2}, so {0} is off-guard to it", rule: "Player Core, Detecting Creatures (p. 434)"}

detection_is_ruled: "the GM rules on how {0} is detected: {1}"
detection_is_asked: "how is {0} detected?"
now_perceived: "to {2}, {0} is {1}"
still_perceived: "to {2}, {0} is still {1}"
in_plain_view: {text: "{0} has neither cover nor concealment against {1}, and is observed", rule: "Player Core, Hide"}
gives_position_away: {text: "{0} gives itself away", rule: "Player Core, Hide"}

hides: "{0} Hides"
nowhere_to_hide: {text: "{0} has neither standard cover nor concealment against any foe", rule: "Player Core, Hide"}
too_exposed_to_hide: "{0} has nothing to Hide behind from {1}"
unwatched: "no foe observes {0}, so there is nothing to roll"
hiding_place_assumed: "without positions, {0} is taken to have cover or concealment, with no bonus"

sneaks: "{0} Sneaks"
too_slow_to_sneak: {text: "half the Speed of {0} is less than a square", rule: "Player Core, Sneak"}
speech_is_heard: {text: "{0} speaks, and so {1} knows its square", rule: "Player Core, Sneak"}
sneaks_into_view: "{0} ends its move with neither cover nor concealment against {1}"
sneaks_in_view: "{1} observes {0} from the start, so Sneaking does not help"

seeks: "{0} Seeks"
nothing_to_find: "no creature there is hidden from {0}, so there is nothing to roll"

points_out: "{0} Points Out {1}"
cannot_point_at_undetected: {text: "{0} does not know where {1} is", rule: "Player Core, Point Out (p. 419)"}
no_ally_to_show: {text: "{1} is not undetected by any ally of {0}", rule: "Player Core, Point Out (p. 419)"}
misses_gesture: "{0} cannot see {1}, and learns nothing"
misunderstands: "{0} misunderstands, and believes that {1} is elsewhere"

averts_gaze: "{0} Averts its Gaze"
gaze_is_averted: "until its next turn, {0} has +2 to saves against visual effects"
the_guessed_square: "the guessed square"
