# The words for movement, falling, mounts, water and air.

stride: "{0} Strides"
step: "{0} Steps"
crawl: "{0} Crawls"
leap: "{0} Leaps"
stand: "{0} Stands"
drop_prone: "{0} Drops Prone"
fly: "{0} Flies"
burrow: "{0} Burrows"
climb: "{0} Climbs"
swim: "{0} Swims"
push: "{0} is forced to move {1} feet"
place: "The GM places {0}"
speak: "{0} speaks"
fall: "{0} falls"
falls: "{0} falls {1} feet"
object_falls: "{0} falls {1} feet"
arrest_a_fall: "{0} tries to Arrest a Fall"
grab_an_edge: "{0} tries to Grab an Edge"
mount: "{0} Mounts {1}"
dismount: "{0} dismounts"
command_animal: "{0} Commands {1}"

# Routes

wall_in_the_way: {text: "a wall is in the way at ({0})", rule: "Player Core, Objects (p. 422)"}
no_gap: {text: "the walls leave no gap between ({0}) and ({1})", rule: "Player Core, Objects (p. 422)"}
out_of_element: {text: "this kind of movement cannot reach an elevation of {1} feet at ({0})", rule: "Player Core, Movement Types (p. 420)"}
cliff: {text: "the ground at ({0}) is {1} feet out of level, which takes a climb or a fall", rule: "Player Core, Inclines (p. 423)"}
creature_in_the_way: {text: "{0} is in the way at ({1}), and does not let it pass", rule: "Player Core, Moving Through a Creature's Space (p. 422)"}
space_taken: {text: "it cannot stop at ({1}), in the space of {0}", rule: "Player Core, Moving Through a Creature's Space (p. 422)"}
not_adjacent: {text: "the path skips from ({0}) to ({1}); list each square entered, and not the first", rule: "Player Core, Grid Movement (p. 421)"}
path_too_long: {text: "the path costs {0} feet, and the move allows {1}", rule: "Player Core, Tactical Movement (p. 421)"}
route_too_long: {text: "the cheapest path to ({0}) costs {1} feet, and the move allows {2}", rule: "Player Core, Tactical Movement (p. 421)"}
no_route: {text: "no path to ({0}) costs {1} feet or less, and the move allows {2}", rule: "Player Core, Tactical Movement (p. 421)"}
no_straight_route: {text: "something is in the way of a straight jump to ({0})", rule: "Player Core, Leap (p. 417)"}
step_into_difficult: {text: "a Step cannot enter the difficult terrain at ({0})", rule: "Player Core, Step (p. 418)"}
must_swim: {text: "the water at ({0}) takes a Swim", rule: "Player Core, Movement Types (p. 420)"}
must_climb: {text: "the incline at ({0}) takes a Climb", rule: "Player Core, Inclines (p. 423)"}
no_water: {text: "there is no water to swim in at ({0})", rule: "Player Core, Swim Speed (p. 420)"}
cannot_burrow: {text: "it cannot burrow through the {1} at ({0})", rule: "Player Core, Burrow (p. 419)"}
nothing_to_climb: {text: "there is nothing to climb at ({0}), elevation {1} feet", rule: "Player Core, Climb Speed (p. 420)"}
led_into_danger: {text: "only a push or a pull could move it into the danger at ({0})", rule: "Player Core, Forced Movement (p. 422)"}
all_ground_is_difficult: {text: "{0}, so all ground is difficult terrain", rule: "Player Core, Blinded"}
cannot_see_in_the_dark: "{0} cannot see in the dark"
dark_ground_not_counted: "{0} moves from darkness, but some of the map is lit, so no square is made difficult for lack of sight"
moves_unmapped: "{0} moves up to {1} feet"
placed_at: "{0} is at ({1})"
placed_at_height: "{0} is at an elevation of {1} feet"

# Move actions

no_such_speed: {text: "{0} has no {1} Speed", rule: "Player Core, Movement Types (p. 420)"}
too_slow: {text: "to {1}, {0} needs a Speed of {2} feet, and has {3}", rule: "Player Core, Basic Actions (pp. 416-418)"}
not_on_the_ground: {text: "{0} cannot {1} from where it is, which takes another kind of movement", rule: "Player Core, Movement Types (p. 420)"}
not_prone: {text: "{0} is not prone, so it cannot {1}", rule: "Player Core, Basic Actions (pp. 416-418)"}
leap_too_high: {text: "its Leap goes {1} feet up, not {0}", rule: "Player Core, Leap (p. 417)"}
leaps_upward: "{0} jumps {1} feet up"
no_room_to_stand: {text: "{0} cannot stand while {1} is in its space", rule: "Player Core, Prone and Incapacitated Creatures (p. 422)"}
must_move_on_first: {text: "{0} is only passing through this space, so its next action must be a move", rule: "Player Core, Moving Through a Creature's Space (p. 422)"}
turn_ends_in_a_shared_space: "{0} ends its turn in another's space; the GM decides who gives way"
stopped_in_a_shared_space: "{0} is in the space of {1}; the GM decides who gives way, and `place` moves it"
moved_while_held: "{0} is immobilized, and is moved without the check that whatever holds it may call for"
begins_in_a_wall: "{0} begins inside a wall, so its moves and lines of effect may be misjudged"
already_reacted: {text: "{0} has already reacted to this move of {1}", rule: "Player Core, Limitations on Triggers (p. 414)"}

# Terrain

enters_hazard: "{0} enters hazardous terrain at ({1})"
must_balance: "{0} must Balance"
balances_slowly: "{0} keeps its balance, and crosses as through difficult terrain"
keeps_still: "{0} dares go no further"
turn_forfeited: "{0} loses the rest of its turn"
balance_without_dc: "the terrain under {0} has no `dc`, so no check for its balance is rolled"
footing_shaken: "{0} may lose its footing"
landing_place_unknown: "the map does not show where {0} lands; `place` can put it there"
has_poor_footing: "{0} cannot defend itself well {1}"
on_terrain: "on {0} ground"
climbing: while climbing
needs_no_check: "{0} has a {1} Speed, and needs no check"
swims_in_calm_water: "the water has no DC, so it is calm, and {0} critically succeeds"
climb_without_dc: "neither the event nor the terrain gives a DC, so {0} climbs as on a critical success"
effort_carries: "{0} can go {1} feet"
makes_no_progress: "{0} makes no progress"
stops_flying: "{0} did not Fly this turn"
sinks: "{0} did not Swim this turn, and sinks {1} feet"

# Falling

nowhere_to_fall: {text: "{0} is not above the ground; say how many `feet` it falls", rule: "Player Core, Falling (p. 421)"}
begins_to_fall: "{0} is falling, with {1} feet to go"
long_fall: "the fall of {0} takes about {1:round}, but is resolved at once"
fall_shortened: "{0} takes {1} feet off the fall"
soft_landing: a soft landing
held_edge: the edge
own_ability: "{0:words}"
lands_hard: {text: "the fall of {0} counts as {1} feet, for {2} bludgeoning damage", rule: "Player Core, Falling (p. 421)"}
lands_unhurt: "{0} lands unhurt"
space_shared_by_accident: "{0} lands in the space of {1}; the GM decides who gives way"
object_lands: "{0} takes {1} bludgeoning damage as it lands"
is_fallen_on: {text: "it lands on {0}", rule: "Player Core, Falling on a Creature (p. 421)"}
fall_is_arrested: "{0} slows its fall"
edge_below_the_ground: {text: "the fall is {1} feet, so there is no edge after {0}", rule: "Player Core, Grab an Edge (p. 419)"}
holds_the_edge: "{0} catches hold after {1} feet"
misses_the_edge: "{0} falls on"

# Mounts

mount_too_small: {text: "{1} is no larger than {0}", rule: "Player Core, Mount (p. 419)"}
already_mounted: {text: "{0} is already riding {1}", rule: "Player Core, Mount (p. 419)"}
mount_unwilling: {text: "{0} is not willing to be ridden", rule: "Player Core, Mount (p. 419)"}
mount_not_adjacent: {text: "{1} is {2} feet from {0}, not adjacent", rule: "Player Core, Mount (p. 419)"}
not_mounted: {text: "{0} is not riding", rule: "Player Core, Mount (p. 419)"}
dismount_needs_square: {text: "{0} needs a square to get down into; give `to`", rule: "Player Core, Mount (p. 419)"}
dismount_not_adjacent: {text: "({1}) is not adjacent to {0}", rule: "Player Core, Mount (p. 419)"}
now_rides: "{0} rides {1}"
no_longer_rides: "{0} is off {1}"
rider_cannot_move: {text: "{0} is mounted, so it cannot {1:words}; its only move action is to dismount", rule: "Player Core, Mounted Defenses (p. 437)"}
mount_not_commanded: {text: "{0} acts only when {1} commands it", rule: "Player Core, Mounted Combat (p. 437)"}
not_an_animal: {text: "{0} is not an animal", rule: "Player Core, Command an Animal"}
animal_is_hostile: "{0} is on another side, and does not obey"
commands_without_check: "{0} needs no check, with the feat {1:words}"
animal_hesitates: "{0} does nothing"
animal_misbehaves: "{0} misunderstands, and does what the GM chooses"
mount_obeys: "{0} obeys, and has {1:action} to use now"
animal_will_obey: "{0} will obey on its next turn, with {1:action}"

# Water and air

is_now_in: "{0} is {1}"
in_the_open_air: in the open air
in_water: in the water
under_water: underwater
without_air: without air
shot_stopped_by_water: {text: "a ranged {0} attack cannot pass through water, so it misses", rule: "Player Core, Aquatic Combat (p. 437)"}
range_halved_by_water: {text: "water halves the range increment, so the distance counts double", rule: "Player Core, Aquatic Combat (p. 437)"}
out_of_range_in_water: {text: "{0} is {1} feet away, and through water the weapon carries {2}", rule: "Player Core, Aquatic Combat (p. 437)"}
water_not_counted: "the attack of {0} is no Strike, so what water does to its damage type and range is not applied"
fire_is_quenched: {text: "{0} is underwater, and deals no fire damage", rule: "Player Core, Aquatic Combat (p. 437)"}
no_fire_underwater: {text: "{0} is underwater, where an action with the fire trait cannot be used", rule: "Player Core, Aquatic Combat (p. 437)"}
holds_breath: {text: "{0} has air for {1:round}", rule: "Player Core, Drowning and Suffocating (p. 437)"}
air_remains: "{0} has air for {1:round} more"
spends_air_speaking: "{0} speaks, and loses all its air"
breathes_again: "{0} breathes again"
out_of_air: "{0} is out of air"
cannot_wake_without_air: "{0} cannot wake while it has no air"
is_suffocating: {text: "{0} is suffocating", rule: "Player Core, Drowning and Suffocating (p. 437)"}
