% Mounts: getting on and off, and being thrown. The first rider commands the mount, and any others are passengers.
%
% Reads    happens(mount(Who, Mount)), happens(dismount(Who)), happens(leaves_saddle(Who)), happens(gained(Who, Slug))
%          starts_on(Who, Mount), as_passenger, heads_for(Square), degree(Outcome, Degree)
% Derives  the state commander(Mount, Who), reined_by(Mount, Who)
%          for its libraries, measures(One, Other)

#include "measuring.lp".

then(31, takes_saddle(Who, Mount)) :- happens(scene_opens), starts_on(Who, Mount).

measures(Who, Mount) :- happens(mount(Who, Mount)).
breaks(not_adjacent_to(Who, Mount)) :-
    happens(mount(Who, Mount)), squares_apart(Who, Mount, _), not adjacent(Who, Mount).
breaks(mount_is_unfit(Mount, "prone")) :- happens(mount(_, Mount)), condition(Mount, "prone", _).
breaks(is_eliminated(Mount)) :- happens(mount(_, Mount)), dead(Mount).
then(10, ready_to_move(Who, "mount"); 20, acts(Who, "mount", points(1), takes_saddle(Who, Mount))) :-
    happens(mount(Who, Mount)).

breaks(cannot_be_ridden(Mount, Who)) :- happens(takes_saddle(Who, Mount)), Who = Mount.
breaks(cannot_be_ridden(Mount, Who)) :- happens(takes_saddle(Who, Mount)), rides(Mount, _).
breaks(cannot_be_ridden(Mount, Who)) :- happens(takes_saddle(Who, Mount)), rides(_, Who).
breaks(mount_is_an_enemy(Mount, Who)) :-
    happens(takes_saddle(Who, Mount)), side(Who, Side), side(Mount, Other), Side != Other.
ends(starts_on(Who); nudge(Who); elevation(Who)) :- happens(takes_saddle(Who, _)).
sets(nudge(Who), Offset) :- happens(takes_saddle(Who, Mount)), nudge(Mount, Offset).
then(20, arrives(Who)) :- happens(takes_saddle(Who, _)).

is_passenger :- happens(takes_saddle(_, _)), as_passenger.
is_passenger :- happens(takes_saddle(Who, Mount)), commander(Mount, Other), Other != Who.
takes_the_reins :- happens(takes_saddle(_, Mount)), not is_passenger, not commander(Mount, _).
sets(commander(Mount), Who; reined_by(Mount), Who) :- happens(takes_saddle(Who, Mount)), takes_the_reins.
tells(0, rides_as_commander(Who, Mount)) :- happens(takes_saddle(Who, Mount)), not is_passenger.
tells(0, rides_as_passenger(Who, Mount)) :- happens(takes_saddle(Who, Mount)), is_passenger.
% A mount that has yet to act this round joins its rider's turn.
joins_the_turn(Mount) :- happens(takes_saddle(Who, Mount)), takes_the_reins, active(Who), not has_gone(Mount).
starts(active(Mount); has_gone(Mount)) :- happens(takes_saddle(_, _)), joins_the_turn(Mount).
then(30, turn_starts(Mount)) :- happens(takes_saddle(_, _)), joins_the_turn(Mount).

% ---- Getting off

breaks(is_not_riding(Who)) :- happens(dismount(Who)), not rides(Who, _).
measures(Mount, Square) :- happens(dismount(Who)), rides(Who, Mount), heads_for(Square).
breaks(not_adjacent_to(Mount, Square)) :-
    happens(dismount(Who)), rides(Who, Mount), squares_apart(Mount, Square, Apart), space(Who, Squares),
    Apart > Squares.
then(10, acts(Who, "dismount", points(1), gets_down(Who))) :- happens(dismount(Who)).
then(10, place(Who)) :- happens(gets_down(Who)), heads_for(_).
then(10, leaves_saddle(Who); 20, finds_room(Who)) :- happens(gets_down(Who)), not heads_for(_).

ends(commander(Mount); reined_by(Mount)) :- happens(leaves_saddle(Who)), reined_by(Mount, Who).
tells(0, is_off_its_mount(Who, Mount)) :- happens(leaves_saddle(Who)), rides(Who, Mount), not dead(Who).
then(10, leaves_saddle(Who)) :- happens(died(Who)), rides(Who, _).

% ---- A mount that falls prone throws its riders. One that is Huge or larger is high enough to hurt.

then(30, is_thrown(Rider, Mount)) :- happens(gained(Mount, "prone")), rides(Rider, Mount).
then(30, is_thrown(Rider, Mount)) :- happens(died(Mount)), rides(Rider, Mount).
then(10, leaves_saddle(Rider); 20, finds_room(Rider); 30,
        check(Rider, "reflex", dc_of(Mount, "power"), lands_thrown(Serial, Rider, Mount))) :-
    happens(is_thrown(Rider, Mount)), step_number(Serial).
lands_badly :-
    happens(lands_thrown(Serial, Rider, Mount)),
    degree(lands_thrown(Serial, Rider, Mount), ("failure"; "critical-failure")).
then(10, gains(Rider, "prone", 0, nobody, forever)) :- happens(lands_thrown(_, Rider, _)), lands_badly.
then(20, falls(Rider, Height)) :-
    happens(lands_thrown(_, Rider, Mount)), lands_badly, space(Mount, Height), Height >= 3.
