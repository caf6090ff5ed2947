% Mounting and dismounting (Player Core, pp. 419, 437).
%
% Reads    happens(mount(Who, Mount)), happens(dismount(Who)), happens(scene_opens)
%          heads_for(Square), mount_gives_cover, mount_is_willing    these are the event's
% Derives  the state reach_lost(Who, Feet), screened_by_mount(Who)
%          measures/2

#include "../../../scenes/grid/distance.lp".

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

ends(reach_lost(Who); screened_by_mount(Who)) :- happens(leaves_saddle(Who)).
marks(thrown_from(Who, Mount)) :- happens(leaves_saddle(Who)), rides(Who, Mount).
tells(10, no_longer_rides(Who, Mount)) :- happens(leaves_saddle(Who)), rides(Who, Mount).
