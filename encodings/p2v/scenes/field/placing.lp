% Putting a figure down and taking it off: at the start, by the scene's word, to make room, and on elimination.
%
% Reads    happens(scene_opens), happens(place(Who)), happens(finds_room(Who)), happens(died(Who))
%          heads_for(Square), course(Index, Point)    the event
%          objective_at(Name, Square), the hooks enters_gullet(Who, Swallower) and leaves_gullet(Who, Swallower)
% Derives  the state at(Who, Square), nudge(Who, Offset), elevation(Who, Squares); the hook leaves_field(Who)
%          for its libraries, figures(Thing)

#include "figures.lp".

then(30, is_set_down(Who)) :- happens(scene_opens), at(Who, _), not starts_on(Who, _).

breaks(is_eliminated(Who)) :- happens(place(Who)), dead(Who).
put_down(Who) :- happens(place(Who)).
put_down(Rider) :- happens(place(Who)), rides(Rider, Who).
sets(at(Who), Square) :- happens(place(_)), put_down(Who), heads_for(Square).
ends(nudge(Who)) :- happens(place(_)), put_down(Who).
sets(nudge(Who), (X - 10 * East, Y - 10 * North)) :-
    happens(place(_)), put_down(Who), heads_for((East, North)), course(1, (X, Y)), (X, Y) != (10 * East, 10 * North).
tells(0, placed_at(Who, Square)) :- happens(place(Who)), heads_for(Square).
then(5, leaves_saddle(Who)) :- happens(place(Who)), rides(Who, _).
then(10, is_set_down(Who)) :- happens(place(Who)).

breaks(between_squares(Who)) :- happens(is_set_down(Who)), nudge(Who, _), not gridless.
breaks(wall_in_the_way(Square)) :- happens(is_set_down(Who)), occupies(Who, Square), wall(Square).
breaks(off_the_field(Square)) :-
    happens(is_set_down(Who)), footprint(Who, Square, Squares), Square = (X, Y), grid_size(Columns, Rows),
    0 > #min { Each : Each = (X; Y; Columns - X - Squares; Rows - Y - Squares) }.
breaks(space_taken(Other, Square)) :-
    happens(is_set_down(Who)), crowds(Who, Other), at(Who, Square), not condition(Other, "helpless", _),
    not hp(Other, 0),
    not hp(Who, 0).
set_down_at(Floor) :-
    happens(is_set_down(Who)), ground(_, _), at(Who, _),
    Floor = #max { Each : occupies(Who, Square), ground(Square, Each); 0 : occupies(Who, Square),
        not ground(Square, _) }.
sets(elevation(Who), Floor) :- happens(is_set_down(Who)), set_down_at(Floor).
sets(elevation(Rider), Floor) :- happens(is_set_down(Who)), set_down_at(Floor), rides(Rider, Who).
then(10, arrives(Who)) :- happens(is_set_down(Who)).

% ---- Two creatures in one space

needs_room(Who) :- happens(is_set_down(Who)).
needs_room(Who) :- happens(finds_room(Who)), not rides(Who, _).
takes_up_room(Other) :-
    needs_room(Who), at(Other, _), Other != Who, not rides(Other, _), not starts_on(Other, _),
    not condition(Other, "swallowed", _).
crowds(Who, Other) :-
    needs_room(Who), takes_up_room(Other), occupies(Who, Square), occupies(Other, Square), not gridless.
figures(Who; Other) :- gridless, needs_room(Who), takes_up_room(Other).
crowds(Who, Other) :-
    gridless, needs_room(Who), takes_up_room(Other), figure(Who, (X, Y), Half, _),
    figure(Other, (OtherX, OtherY), OtherHalf, _),
    (X - OtherX) ** 2 + (Y - OtherY) ** 2 < (Half + OtherHalf) ** 2.

% The nearest empty space.
room_tried((X - 6..X + 6, Y - 6..Y + 6)) :- happens(finds_room(Who)), crowds(Who, _), at(Who, (X, Y)).
room_blocked(Square) :- room_tried(_), wall(Square).
room_blocked(Square) :- room_tried(_), objective_at(_, Square).
room_blocked(Square) :- room_tried(_), terrain(Square, "void").
room_blocked(Square) :- room_tried(_), takes_up_room(Other), occupies(Other, Square).
room_unfit((X - Squares + 1..X, Y - Squares + 1..Y)) :-
    room_blocked((X, Y)), needs_room(Who), footprint(Who, _, Squares).
room_unfit((X, Y)) :-
    room_tried((X, Y)), grid_size(Columns, Rows), needs_room(Who), footprint(Who, _, Squares),
    0 > #min { Each : Each = (X; Y; Columns - X - Squares; Rows - Y - Squares) }.
room_found(Square) :-
    happens(finds_room(Who)), at(Who, (X, Y)), room_tried(_),
    (_, Square) = #min { ((ToX - X) ** 2 + (ToY - Y) ** 2, (ToX, ToY)) : room_tried((ToX, ToY)),
        not room_unfit((ToX, ToY)) }.
sets(at(Who), Square) :- happens(finds_room(Who)), room_found(Square).
ends(nudge(Who)) :- happens(finds_room(Who)), room_found(_).
tells(0, makes_room(Who, Square)) :- happens(finds_room(Who)), room_found(Square).
then(10, comes_down(Who); 20, arrives(Who)) :- happens(finds_room(Who)), room_found(_).
doubts(no_room_for(Who)) :- happens(finds_room(Who)), crowds(Who, _), not room_found(_).

% ---- Whatever its elimination sets off comes first.

then(90, leaves_field(Who)) :- happens(died(Who)).
ends(at(Who); nudge(Who); elevation(Who)) :- happens(leaves_field(Who)).
ends(imposed(Who, Slug, terrain(Trait))) :- happens(leaves_field(Who)), imposed(Who, Slug, terrain(Trait)).

% ---- A swallowed creature shares its swallower's space, and comes out beside it.

sets(at(Who), Square) :- happens(enters_gullet(Who, Swallower)), at(Swallower, Square).
sets(at(Who), Square) :- happens(arrives(Swallower)), swallowed_by(Who, Swallower), at(Swallower, Square).
then(5, leaves_saddle(Who)) :- happens(enters_gullet(Who, _)), rides(Who, _).
then(10, finds_room(Who)) :- happens(leaves_gullet(Who, _)).
