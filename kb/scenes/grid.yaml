# The words for movement on a grid. A game may give any of the broken rules its own words and section.

went_to: "{0} ends at ({1}), for {2} feet of movement"
went_to_height: "{0} ends at ({1}), elevation {3} feet, for {2} feet of movement"
route_step: "({1}): {2} feet so far"
halts: "{0} goes no further: {1}"
stopped_short: "{0} stops short: {1}"
move_unmapped: "{0} has no position, so its route is not judged"
pushed_unmapped: "{0} is moved {1} feet, but not on the map"
push_without_line: "there is no line along which to push {0}, so it keeps its square; `place` can move it"
