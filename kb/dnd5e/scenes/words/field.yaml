# Movement, the map and the GM's statements. `kb/scenes/core.yaml` explains the format.

walks: "{0} moves"
walks_toward: "{0} moves toward {2}"
stands_up: "{0} stands up"
drops_prone: "{0} drops prone"
is_placed: "{0} is put at ({1})"
light_changes: "the light becomes {0:words}"
supposes: "the GM rules on “{0}” for {1}"
standing_costs: "that takes {1} feet of {0}'s movement"
does_not_move: "{0} does not move: {1}"
comes_no_closer: "{0} comes no closer to {1}"
moves_feet: "{0} moves {1} feet"
moves_feet_toward: "{0} moves {1} feet toward {2}"
shares_a_space: "whether {0} may be in the space of {1}: it is left there"
sense_not_used: "what {0} perceives by {1:words}"
falls_feet: "{0} falls {1} feet"

not_prone: {text: "{0} is not prone", rule: "SRD 5.1, Being Prone"}
too_little_to_stand: {text: "standing takes {1} feet, and {0} has {2} left", rule: "SRD 5.1, Being Prone"}
cannot_fly_prone: {text: "{0} is prone, and can only crawl", rule: "SRD 5.1, Being Prone"}
has_no_speed: {text: "{0} is {1:lower}, and has no speed", rule: "SRD 5.1, Conditions"}
too_frightened: {text: "{0} is frightened of {1}, and will not go closer", rule: "SRD 5.1, Conditions"}
no_such_speed: {text: "{0} has no {1} speed", rule: "SRD 5.1, Movement and Position"}
is_in_the_air: {text: "{0} is {1} feet up, and can only fly", rule: "SRD 5.1, Flying Movement"}
moves_too_far: {text: "that is {0} feet, and {1} are left", rule: "SRD 5.1, Movement and Position"}
no_movement_left: {text: "{0} has no movement left in this turn", rule: "SRD 5.1, Movement and Position"}
has_no_position: {text: "{0} has no position, so its move needs `feet` or `toward`", rule: "SRD 5.1, Playing on a Grid"}
needs_a_destination: {text: "{0} is on the map, so its move needs `to`, `path` or `toward`", rule: "SRD 5.1, Playing on a Grid"}
stands_in_wall: {text: "{0} would stand in the wall at ({1})", rule: "SRD 5.1, Playing on a Grid"}
not_water: {text: "there is no water to swim in at ({0})", rule: "SRD 5.1, Movement and Position"}
cuts_corner: {text: "a diagonal step cannot cut the corner of the wall at ({0})", rule: "SRD 5.1, Playing on a Grid"}

# The rules of the shared grid.
not_adjacent: {text: "({0}) and ({1}) are not adjacent", rule: "SRD 5.1, Playing on a Grid"}
wall_in_the_way: {text: "a wall is in the way at ({0})", rule: "SRD 5.1, Playing on a Grid"}
no_gap: {text: "the walls leave no gap between ({0}) and ({1})", rule: "SRD 5.1, Playing on a Grid"}
out_of_element: {text: "it cannot be at elevation {1} in ({0})", rule: "SRD 5.1, Movement and Position"}
cliff: {text: "the ground at ({0}) differs by {1} feet", rule: "SRD 5.1, Movement and Position"}
creature_in_the_way: {text: "{0} is in the way at ({1})", rule: "SRD 5.1, Moving Around Other Creatures"}
space_taken: {text: "a move cannot end in the space of {0}, at ({1})", rule: "SRD 5.1, Moving Around Other Creatures"}
path_too_long: {text: "the path costs {0} feet, and {1} are left", rule: "SRD 5.1, Movement and Position"}
route_too_long: {text: "the cheapest route to ({0}) costs {1} feet, and {2} are left", rule: "SRD 5.1, Movement and Position"}
no_route: {text: "no route of {1} feet or less leads to ({0}), and {2} are left", rule: "SRD 5.1, Movement and Position"}
no_straight_route: {text: "no straight route leads to ({0})", rule: "SRD 5.1, Movement and Position"}
