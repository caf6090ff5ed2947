# The words for movement, terrain, mounts and loads. Without a grid, a square is an inch.

move_action: "{0} takes the {1} action"
stand: "{0} stands up"
drop_prone: "{0} drops prone"
leap: "{0} Leaps"
long_jump: "{0} makes a Long Jump"
push: "{0} is forced to move up to {1:square}"
place: "{0} is placed"
falls: "{0} is in a fall of {1:square}"
mount: "{0} mounts {1}"
dismount: "{0} dismounts"
pick_up: "{0} picks up {1}"
drop_load: "{0} drops {1}"
loot: "{0} loots {1}"
uses_door: "{0} uses the door at ({1})"

went_to: "{0} ends at ({1}), for {2:square} of movement"
went_to_height: "{0} ends at ({1}), elevation {3}, for {2:square} of movement"
route_step: "({1}): {2:square} so far"
pushed_unmapped: "{0} is moved {1:square}, but not on the map"
stands_off_square: "that is the nearest square; {0} stands at ({1}, {2})"
decimal_inches: "{0}{1}.{2}"
adds_spare_movement: "{0} adds {1:square} left over from its last move"
placed_at: "{0} is now at ({1})"
makes_room: "{0} takes the nearest empty space, at ({1})"
no_room_for: "there is no empty space near {0}, so it stays where it is; `place` can move it"
it_is: "it is {0}"
it_lost_its_footing: it has lost its footing
it_fell: it has fallen
is_in_a_hazard: "{0} is in a hazard ({1:words})"
off_guard_in: "{0} is off-guard while on {1:words} terrain"
is_carried_along: "the terrain carries {0} along"
treads_uneven_ground: "{0} must keep its feet on uneven ground"
slips_into_the_void: "{0} rolls {1} on the narrow space, and slips into the void"
stays_on_the_ledge: "{0} rolls {1} on the narrow space, and stays on it"
hovers: "{0} flies, and so stays at elevation {1}, above the void"
falls_by: "{0} falls {1:square}"
does_not_fall: "{0} does not fall, since it has {1:words}"
can_jump_over: "{0} can jump over {1:square}"
jump_falls_short: "{0} falls short"
rides_as_commander: "{0} rides {1}, which is its minion"
rides_as_passenger: "{0} rides {1} as a passenger"
is_off_its_mount: "{0} no longer rides {1}"
body: "the body of {0}"
carries_load: "{0} carries {1}, a {2} load"
load_leaves_it: "{0} is {1} while it carries it"
lets_go_of: "{0} no longer carries {1}"
has_looted: "{0} now has {1}"
door_is: "the door is now {0}"

cannot_move_while: {text: "{0} is {1}, and cannot move", rule: "Path 2 Victory, Conditions"}
can_only_crawl: {text: "{0} is prone, and can only Crawl", rule: "Path 2 Victory, Combat statuses"}
crawls_only_prone: {text: "{0} must be prone to Crawl", rule: &actions "Path 2 Victory, Universal actions"}
already_prone: {text: "{0} is already prone", rule: *actions}
is_not_prone: {text: "{0} is not prone", rule: *actions}
too_far_to_leap: {text: "a Leap clears only 1 square, so {0} cannot reach ({1})", rule: *actions}
can_only_swim: {text: "{0} can only swim, and there is no water at ({1})", rule: "Path 2 Victory, Common features"}

path_too_long: {text: "the path costs {0:square}, and the move allows {1}", rule: &moving "Path 2 Victory, Movement and positioning"}
route_too_long: {text: "the cheapest route to ({0}) costs {1:square}, and the move allows {2}", rule: *moving}
no_route: {text: "no route of up to {1:square} leads to ({0}), and the move allows {2}", rule: *moving}
no_straight_route: {text: "the straight line to ({0}) is blocked", rule: *moving}
not_adjacent: {text: "({0}) and ({1}) are not adjacent", rule: *moving}
wall_in_the_way: {text: "solid terrain is in the way at ({0})", rule: *moving}
border_in_the_way: {text: "a solid border ({0:words}) bars the way into ({1})", rule: *moving}
creature_in_the_way: {text: "{0} is in the way at ({1})", rule: *moving}
space_taken: {text: "{0} leaves no room at ({1})", rule: *moving}
out_of_element: {text: "there is no footing at ({0}), elevation {1}", rule: *moving}
no_gap: {text: "solid terrain leaves no gap between ({0}) and ({1})", rule: &diagonals "Path 2 Victory, Diagonal movement"}
hard_corner: {text: "the step from ({0}) to ({1}) cuts a corner of solid terrain", rule: *diagonals}
cliff: {text: "({0}) is {1:square} up or down a sheer face, with nothing to climb", rule: &vertical "Path 2 Victory, Vertical movement"}
void_in_the_way: {text: "a burrower would fall into the void at ({0})", rule: *vertical}
gap_too_tight: {text: "the gap at ({0}) is too tight", rule: "Path 2 Victory, Narrow spaces and tight gaps"}
off_the_field: {text: "({0}) is not wholly on the grid", rule: "Path 2 Victory, Battle grid"}
between_squares: {text: "{0} can stand between squares only with `gridless: true`", rule: "Path 2 Victory, Gridless play"}
push_goes_no_further: {text: "a push must lead further away with each square, and ({0}) does not", rule: &unwilling "Path 2 Victory, Unwilling movement"}
pull_comes_no_closer: {text: "a pull must lead closer with each square, and ({0}) does not", rule: *unwilling}
not_adjacent_to: {text: "{0} is not adjacent to {1}", rule: "Path 2 Victory, Adjacency"}

moves_with_mount: {text: "{0} rides {1}, and moves only with it", rule: &mounts "Path 2 Victory, Mounts"}
mount_is_unfit: {text: "{0} is {1}, and cannot be mounted", rule: *mounts}
cannot_be_ridden: {text: "{1} cannot ride {0}: a mount is another creature, and is not itself a rider", rule: *mounts}
mount_is_an_enemy: {text: "{0} is not on the side of {1}", rule: *mounts}
is_not_riding: {text: "{0} is not riding anything", rule: *mounts}

no_such_load: {text: "the scene has no load or creature called {0}", rule: &loads "Path 2 Victory, Carrying objects"}
is_carried_by: {text: "{1} is carrying {0}", rule: *loads}
does_not_carry: {text: "{0} is not carrying {1}", rule: *loads}
is_no_body: {text: "{0} has not been eliminated", rule: &looting "Path 2 Victory, Looting"}
body_too_large: {text: "{0} is larger than {1}, which cannot carry it", rule: *looting}
has_no_such_item: {text: "{1} is not among the `items` of {0}", rule: *looting}
no_door_at: {text: "there is no door at ({0})", rule: &terrain "Path 2 Victory, Terrain traits"}
doorway_is_taken: {text: "{0} stands in the doorway", rule: *terrain}
ends_on_objective: {text: "a move cannot end on the objective {0}", rule: "Path 2 Victory, Objectives"}

tramples: "{0} Tramples"
it_was_stopped_by: "{0} stands firm"
trample_unmapped: "{0} has no position, so whom it tramples is not judged"
trample_without_damage: "the card of {0} gives no damage for its Trample that can be evaluated"
