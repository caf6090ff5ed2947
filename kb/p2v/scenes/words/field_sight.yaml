# The words for range, sight, cover and areas.

area_catches: "{0} is in the area"
area_walled_off: "solid terrain shields {0} from the area"
area_unmapped: "{0} has no position, so who is in its area is not judged"
area_without_aim: {text: "{0} must aim at a square outside its own space", rule: "Path 2 Victory, Areas of effect"}

terrain_piece: "the {0:words} (terrain piece {1})"
terrain_at: "the terrain at ({0})"
veil: "the concealment of {0}"
cover_is_passed: "cover check for {0}: {1}, so the attack goes past"
cover_is_hit: "cover check for {0}: 1, so it takes the attack instead"
cover_reading: "the rules disagree on who gives cover; the reading used is a creature of equal or {0} size (cover-from: {0})"
concealment_is_passed: "concealment check for {0}: {1}, so the attack goes on"
concealment_spoils: "concealment check for {0}: 1, so the attack misses"
is_flanked: "{0} is flanked by {1} and {2}, and so off-guard"

beyond_melee: {text: "{0} is {1:square} away, and the attack reaches {2}", rule: "Path 2 Victory, Adjacency"}
beyond_range: {text: "{0} is {1:square} away, and the range is {2}", rule: "Path 2 Victory, Range"}
burst_beyond_range: {text: "the corner of ({0}) is {1:square} away, and the range is {2}", rule: "Path 2 Victory, Targeting"}
no_line_of_sight: {text: "{0} has no line of sight to {1}", rule: "Path 2 Victory, Line of sight"}
no_line_to_point: {text: "{0} has no line of sight to the corner of ({1})", rule: "Path 2 Victory, Targeting"}
cannot_see_invisible: {text: "{1} is invisible, so {0} has no line of sight to it", rule: "Path 2 Victory, Combat statuses"}
