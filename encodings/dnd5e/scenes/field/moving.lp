% Moving: how a move begins and ends. Its gait is own(Mode), granted(Mode, Feet) by a feature, or forced.
%
% Reads    happens(walks(Who, Mode)), with heads_for(Square), waypoint(Index, Square) or stated_feet(Feet)
%          happens(walks_toward(Who, Mode, Toward)), happens(approaches(Who, Feet, Toward))
%          happens(sets_out(Move)), happens(comes_to_rest(Move)), route(Move, Index, Cell, Parity, Feet), got_to(Move, Index)
% Derives  then(Order, Happening), the attribute FLYING, the marks laid_path/3 and move_limit/2
%          budgets/2, needs_gap/2, held_up/2

#include "allowance.lp".
#include "spacing.lp".

% ---- Its own movement

setting_off(Who, Mode) :- happens(walks(Who, Mode)).
setting_off(Who, Mode) :- happens(walks_toward(Who, Mode, _)).
budgets(Who, Mode) :- setting_off(Who, Mode).
breaks(not_a_creature(Who)) :- setting_off(Who, _), not creature(Who).
breaks(is_dead(Who)) :- setting_off(Who, _), dead(Who).
breaks(not_its_turn(Who)) :- setting_off(Who, _), in_encounter, not turn_of(Who).
breaks(caught_by_surprise(Who)) :- setting_off(Who, _), in_encounter, attribute(Who, "SURPRISED", Value), Value != 0.
breaks(has_no_speed(Who, Name)) :- setting_off(Who, _), rooted_by(Who, Name).
breaks(no_such_speed(Who, Mode)) :- setting_off(Who, Mode), pace(Who, Mode, 0), not rooted_by(Who, _).
breaks(cannot_fly_prone(Who)) :- setting_off(Who, "fly"), condition(Who, "PRONE", _).
breaks(is_in_the_air(Who, Feet)) :- setting_off(Who, Mode), Mode != "fly", elevation(Who, Feet), Feet > 0.
breaks(moves_too_far(Feet, Left)) :- setting_off(Who, Mode), stated_feet(Feet), movement_left(Who, Mode, Left), Feet > Left.
breaks(no_movement_left(Who)) :- setting_off(Who, Mode), movement_left(Who, Mode, 0), not pace(Who, Mode, 0).
breaks(has_no_position(Who)) :- happens(walks(Who, _)), not at(Who, _), not stated_feet(_).
breaks(needs_a_destination(Who)) :- happens(walks(Who, _)), at(Who, _), stated_feet(_).

sets(attribute(Who, "FLYING"), 1) :- setting_off(Who, "fly").
ends(attribute(Who, "FLYING")) :- setting_off(Who, Mode), Mode != "fly".
then(10, moves(move(Serial, Who, own(Mode), Left))) :-
    happens(walks(Who, Mode)), at(Who, _), movement_left(Who, Mode, Left), step_number(Serial).
then(10, goes_off_the_map(Who, own(Mode), Feet, "")) :- happens(walks(Who, Mode)), not at(Who, _), stated_feet(Feet).

closes_in(Who, own(Mode), Feet, Toward) :- happens(walks_toward(Who, Mode, Toward)), stated_feet(Feet).
closes_in(Who, own(Mode), Left, Toward) :-
    happens(walks_toward(Who, Mode, Toward)), movement_left(Who, Mode, Left), not stated_feet(_).

% ---- A feature's movement is free, but needs a creature that can move

budgets(Who, "walk") :- happens(approaches(Who, _, _)).
stays_put(Who, has_condition(Who, Name)) :- happens(approaches(Who, _, _)), rooted_by(Who, Name).
stays_put(Who, is_dead(Who)) :- happens(approaches(Who, _, _)), dead(Who).
tells(0, does_not_move(Who, Reason)) :- stays_put(Who, Reason).
is_airborne(Who) :- happens(approaches(Who, _, _)), attribute(Who, "FLYING", Value), Value != 0.
closes_in(Who, granted("fly"), Feet, Toward) :- happens(approaches(Who, Feet, Toward)), is_airborne(Who), not stays_put(Who, _).
closes_in(Who, granted("walk"), Feet, Toward) :-
    happens(approaches(Who, Feet, Toward)), not is_airborne(Who), not stays_put(Who, _).

% ---- Toward something: straight at it, until it is adjacent or something is in the way

closing_line(0, Square) :- closes_in(Who, _, _, Toward), at(Who, Square), at(Toward, _).
closing_gap(Index, East, North) :-
    closing_line(Index, (X, Y)), closes_in(Who, _, _, Toward), footprint(Who, _, Own), footprint(Toward, (ToX, ToY), Its),
    East = #sum { ToX - X - Own + 1 : ToX >= X + Own; ToX + Its - 1 - X : X >= ToX + Its },
    North = #sum { ToY - Y - Own + 1 : ToY >= Y + Own; ToY + Its - 1 - Y : Y >= ToY + Its }.
closing_line(Index + 1, (X + (|East + 1| - |East - 1|) / 2, Y + (|North + 1| - |North - 1|) / 2)) :-
    closing_line(Index, (X, Y)), closing_gap(Index, East, North), closes_in(_, _, Feet, _), square_feet(Side),
    |East| / 2 + |North| / 2 > 0, (Index + 1) * Side <= Feet, Index < 200.

% The line is laid with feet to spare, and cut where its cost runs out.
closing_move(move(Serial, Who, straight(Gait, Feet), 100000)) :- closes_in(Who, Gait, Feet, _), step_number(Serial).
marks(laid_path(Move, Index, Square)) :- closing_move(Move), closing_line(Index, Square), Index > 0.
then(10, follows(Move)) :- closing_move(Move), closing_line(1, _).
tells(0, comes_no_closer(Who, Toward)) :- closes_in(Who, _, _, Toward), closing_line(0, _), not closing_line(1, _).

needs_gap(Who, Toward) :- closes_in(Who, _, _, Toward).
off_the_map(Who, Gait, Feet, Toward) :- closes_in(Who, Gait, Feet, Toward), not closing_line(0, _).
then(10, goes_off_the_map(Who, Gait, Gone, Toward)) :-
    off_the_map(Who, Gait, Feet, Toward), square_feet(Side),
    Gone = #min { Feet; Room : gap(Who, Toward, Apart), Room = (Apart - Side + |Apart - Side|) / 2 }.
doubts(move_unmapped(Toward)) :- off_the_map(Who, _, _, Toward), at(Who, _).

% ---- On the map

then(10, travels(Move)) :- happens(sets_out(Move)).
cannot_end_at(Index) :-
    happens(sets_out(Move)), Move = move(_, Who, straight(_, _), _), route(Move, Index, (X, Y, _), _, _), Index > 0,
    footprint(Who, _, Squares), creature(Other), Other != Who, not dead(Other),
    occupies(Other, (X..X + Squares - 1, Y..Y + Squares - 1)).
marks(move_limit(Move, Last)) :-
    happens(sets_out(Move)), Move = move(_, _, straight(_, Feet), _),
    Last = #max { 0; Index : route(Move, Index, _, _, Cost), Cost <= Feet, not cannot_end_at(Index) }.

held_up(Move, is_dead(Who)) :- under_way(Move, Who), dead(Who).
held_up(Move, has_condition(Who, Name)) :- under_way(Move, Who), condition(Who, Name, _), roots(Name).
under_way(Move, Who) :- happens(advances(Move, _, _)), Move = move(_, Who, Gait, _), Gait != forced.
under_way(Move, Who) :- happens(leaves(Move, _)), Move = move(_, Who, _, _).

has_gone_feet(Who, Gait, Feet) :-
    happens(comes_to_rest(Move)), Move = move(_, Who, Gait, _), Last = #max { Index : got_to(Move, Index) }, Last > 0,
    route(Move, Last, _, _, Feet).
then(20, spends_movement(Who, Feet)) :- has_gone_feet(Who, (own(_); straight(own(_), _)), Feet).
then(60, occurs(moves(Who))) :- has_gone_feet(Who, Gait, _), Gait != forced.

% ---- Off the map, the GM's distances are kept up where they can be

unmapped(Who, Gait, Feet, Toward) :- happens(goes_off_the_map(Who, Gait, Feet, Toward)).
tells(0, moves_feet(Who, Feet)) :- unmapped(Who, _, Feet, "").
tells(0, moves_feet_toward(Who, Feet, Toward)) :- unmapped(Who, _, Feet, Toward), Toward != "".
reports(feet, Feet) :- unmapped(_, _, Feet, _).
known_apart(One, Other, Apart) :- unmapped(Who, _, _, _), supposed("distance", One, Other, Apart), Who = (One; Other).
ends(supposed("distance", One, Other)) :- known_apart(One, Other, _).
sets(supposed("distance", One, Other), Apart - Feet) :- known_apart(One, Other, Apart), unmapped(_, _, Feet, (One; Other)).
then(5, window(leaves_unmapped(Who))) :- unmapped(Who, _, _, _).
then(20, spends_movement(Who, Feet)) :- unmapped(Who, own(_), Feet, _).
then(60, occurs(moves(Who))) :- unmapped(Who, _, Feet, _), Feet > 0.
