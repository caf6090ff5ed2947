% Mounting and dismounting, and Command an Animal (Player Core, pp. 419, 437).
%
% Reads    happens(mount(Who, Mount)), happens(dismount(Who)), happens(command_animal(Who, Animal, Actions))
%          happens(scene_opens), heads_for(Square), mount_gives_cover, mount_is_willing    the last three are the event's
% Derives  the state rides(Who, Mount), reach_lost(Who, Feet), screened_by_mount(Who), commanded(Animal)
%          concerns/1, measures/2

#include "../../../scenes/grid/distance.lp".
#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

% ---- Mounting

would_ride(Who, Mount) :- happens(mount(Who, Mount)).
would_ride(Who, Mount) :- happens(scene_opens_mounted(Who, Mount)).
then(22, scene_opens_mounted(Who, Mount)) :- happens(scene_opens), starts_on(Who, Mount).
ends(starts_on(Who)) :- happens(scene_opens_mounted(Who, _)).
then(10, takes_saddle(Who, Mount)) :- happens(scene_opens_mounted(Who, Mount)).

breaks(mount_too_small(Who, Mount)) :-
    would_ride(Who, Mount), size(Who, Size), size(Mount, MountSize), MountSize <= Size.
breaks(already_mounted(Who, Other)) :- happens(mount(Who, _)), rides(Who, Other).
breaks(mount_unwilling(Mount)) :-
    happens(mount(Who, Mount)), side(Who, Side), side(Mount, Other), Side != Other, not mount_is_willing.
breaks(mount_unwilling(Mount)) :- happens(mount(_, Mount)), dead(Mount).
measures(Who, Mount) :- happens(mount(Who, Mount)).
breaks(mount_not_adjacent(Who, Mount, Feet)) :- happens(mount(Who, Mount)), distance(Who, Mount, Feet), Feet > 5.
marks(action_trait(Who, "mount", "move")) :- happens(mount(Who, _)).
then(10, acts(Who, "mount", actions(1), takes_saddle(Who, Mount))) :- happens(mount(Who, Mount)).

sets(rides(Who), Mount) :- happens(takes_saddle(Who, Mount)).
sets(at(Who), Square) :- happens(takes_saddle(Who, Mount)), at(Mount, Square).
sets(elevation(Who), Feet) :- happens(takes_saddle(Who, Mount)), elevation(Mount, Feet).
% From a Large or larger mount, a reach of 10 feet gets no further than one of 5, and one of 15 gets 10 feet.
sets(reach_lost(Who), 5) :- happens(takes_saddle(Who, Mount)), size(Mount, Size), Size >= 3.
starts(screened_by_mount(Who)) :- happens(takes_saddle(Who, _)), mount_gives_cover.
tells(10, now_rides(Who, Mount)) :- happens(takes_saddle(Who, Mount)).
then(10, arrives(Who)) :- happens(takes_saddle(Who, _)).

% ---- Dismounting

breaks(not_mounted(Who)) :- happens(dismount(Who)), not rides(Who, _).
breaks(dismount_needs_square(Who)) :- happens(dismount(Who)), rides(Who, _), at(Who, _), not heads_for(_).
dismounts_into((X..X + Squares - 1, Y..Y + Squares - 1)) :-
    happens(dismount(Who)), heads_for((X, Y)), space(Who, Space), Squares = #max { Any : Any = (1; Space) }.
measures(Square, Mount) :- happens(dismount(Who)), rides(Who, Mount), dismounts_into(Square).
is_beside_mount :-
    happens(dismount(_)), measured_gap(Square, Mount, x, X), measured_gap(Square, Mount, y, Y), X <= 1, Y <= 1.
breaks(dismount_not_adjacent(Mount, Square)) :-
    happens(dismount(Who)), rides(Who, Mount), at(Mount, _), heads_for(Square), not is_beside_mount.
breaks(wall_in_the_way(Square)) :- happens(dismount(_)), dismounts_into(Square), wall(Square).
breaks(space_taken(Other, Square)) :-
    happens(dismount(Who)), dismounts_into(Square), occupies(Other, Square), Other != Who, not dead(Other),
    not size(Who, 0), not size(Other, 0).
marks(action_trait(Who, "mount", "move")) :- happens(dismount(Who)).
then(10, acts(Who, "mount", actions(1), gets_down(Who))) :- happens(dismount(Who)).
sets(at(Who), Square) :- happens(gets_down(Who)), heads_for(Square).
then(10, leaves_saddle(Who); 20, arrives(Who)) :- happens(gets_down(Who)).

ends(rides(Who); reach_lost(Who); screened_by_mount(Who)) :- happens(leaves_saddle(Who)).
marks(thrown_from(Who, Mount)) :- happens(leaves_saddle(Who)), rides(Who, Mount).
tells(10, no_longer_rides(Who, Mount)) :- happens(leaves_saddle(Who)), rides(Who, Mount).

% ---- Commands

concerns(Who) :- happens(gives_command(Who, _, _)).
marks(action_trait(Who, "command-an-animal", ("auditory"; "concentrate"))) :- happens(command_animal(Who, _, _)).
then(10, acts(Who, "command-an-animal", actions(Actions), gives_command(Who, Animal, Actions))) :-
    happens(command_animal(Who, Animal, Actions)).
breaks(not_an_animal(Animal)) :-
    happens(command_animal(Who, Animal, _)), not trait(Animal, "animal"), not rides(Who, Animal).
breaks(deed_on_the_dead(Animal)) :- happens(command_animal(_, Animal, _)), dead(Animal).

is_hostile_animal :-
    happens(gives_command(Who, Animal, _)), side(Who, Side), side(Animal, Other), Side != Other, not rides(Who, Animal).
obeys_at_once(Slug) :-
    happens(gives_command(Who, Animal, _)), rides(Who, Animal), able(Who, feat(Slug)),
    commands_mount_freely(feat(Slug)).
tells(10, animal_is_hostile(Animal)) :- happens(gives_command(_, Animal, _)), is_hostile_animal.
tells(10, commands_without_check(Who, Slug)) :- happens(gives_command(Who, _, _)), obeys_at_once(Slug).
then(10, obeys(Who, Animal, Actions)) :- happens(gives_command(Who, Animal, Actions)), obeys_at_once(_).
command_check(command_heard(Who, Animal, Actions, Step)) :-
    happens(gives_command(Who, Animal, Actions)), not obeys_at_once(_), not is_hostile_animal, step_number(Step).
marks(circumstance(Outcome, option("action:command-an-animal"))) :-
    happens(gives_command(_, _, _)), command_check(Outcome).
then(10, check(Who, "nature", dc_of(Animal, "will-dc"), Outcome)) :-
    happens(gives_command(Who, Animal, _)), command_check(Outcome).

command_came_to(Degree) :-
    happens(command_heard(Who, Animal, Actions, Step)), degree(command_heard(Who, Animal, Actions, Step), Degree).
then(10, obeys(Who, Animal, Actions)) :-
    happens(command_heard(Who, Animal, Actions, _)), command_came_to("success"; "critical-success").
tells(10, animal_hesitates(Animal)) :- happens(command_heard(_, Animal, _, _)), command_came_to("failure").
tells(10, animal_misbehaves(Animal)) :- happens(command_heard(_, Animal, _, _)), command_came_to("critical-failure").

% A mount acts at once, on its rider's turn. Another animal waits for its own.
mount_has(Mount, Actions + Left) :-
    happens(obeys(Who, Mount, Actions)), rides(Who, Mount),
    Left = #sum { Each : uses(Mount, action, Each), commanded(Mount) }.
starts(commanded(Mount)) :- happens(obeys(_, _, _)), mount_has(Mount, _), in_encounter.
sets(uses(Mount, action), Actions) :- happens(obeys(_, _, _)), mount_has(Mount, Actions), in_encounter.
tells(10, mount_obeys(Mount, Actions)) :- happens(obeys(_, _, _)), mount_has(Mount, Actions).
tells(10, animal_will_obey(Animal, Actions)) :- happens(obeys(_, Animal, Actions)), not mount_has(_, _).
