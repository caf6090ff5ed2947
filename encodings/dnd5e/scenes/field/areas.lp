% Areas: who is in a cone or a line. A square is inside if its centre is. Height is not judged. A library.
%
% A cone is as wide as it is far, which the shared grid's quarter circle is not, and a line may be any width.
%
% Reads    area_holds(Area, Who)           Area is cone(Owner, Length) or line(Owner, Length, Width)
%          aimed_at(Toward)                a creature or a square
% Derives  area_is_judged(Area, Who), is_inside(Area, Who)
%          needs_line/2

#include "../../../scenes/grid/barriers.lp".
#include "../../../../kb/dnd5e/scenes/combat.lp".

area_owner(cone(Owner, Length), Owner, Length) :- area_holds(cone(Owner, Length), _).
area_owner(line(Owner, Length, Width), Owner, Length) :- area_holds(line(Owner, Length, Width), _).

aim_square((X, Y)) :- area_holds(_, _), aimed_at((X, Y)).
aim_square((X + (Squares - 1) / 2, Y + (Squares - 1) / 2)) :-
    area_holds(_, _), aimed_at(Other), footprint(Other, (X, Y), Squares).

% It starts from the owner's square that is nearest to the aim.
area_start(Owner, (StartX, StartY), X - StartX, Y - StartY) :-
    area_owner(_, Owner, _), aim_square((X, Y)), footprint(Owner, (LowX, LowY), Squares),
    StartX = (|X - LowX| - |X - LowX - Squares + 1| + 2 * LowX + Squares - 1) / 2,
    StartY = (|Y - LowY| - |Y - LowY - Squares + 1| + 2 * LowY + Squares - 1) / 2.

% The aim is scaled to 60 on its longer axis, so that its length is near enough a whole number.
area_course(Owner, Start, 60 * East / Longer, 60 * North / Longer) :-
    area_start(Owner, Start, East, North), Longer = #max { Any : Any = (|East|; |North|) }, Longer > 0.
course_length(Owner, Norm) :-
    area_course(Owner, _, East, North), Norm = #min { Root : Root = 60..85, Root * Root >= East * East + North * North }.

% In feet, times the course's length.
lies_at(Area, Who, Side * ((X - StartX) * East + (Y - StartY) * North), Side * ((Y - StartY) * East - (X - StartX) * North), Norm) :-
    area_holds(Area, Who), area_owner(Area, Owner, _), area_course(Owner, (StartX, StartY), East, North),
    course_length(Owner, Norm), occupies(Who, (X, Y)), square_feet(Side).
area_is_judged(Area, Who) :- lies_at(Area, Who, _, _, _).
area_is_judged(Area, Owner) :- area_owner(Area, Owner, _).

area_covers(cone(Owner, Length), Who) :-
    lies_at(cone(Owner, Length), Who, Ahead, Aside, Norm), 0 < Ahead, Ahead <= Length * Norm, 2 * |Aside| <= Ahead.
area_covers(line(Owner, Length, Width), Who) :-
    lies_at(line(Owner, Length, Width), Who, Ahead, Aside, Norm), 0 < Ahead, Ahead <= Length * Norm,
    -Width * Norm < 2 * Aside, 2 * Aside <= Width * Norm.

needs_line(Owner, Who) :- area_holds(Area, Who), area_owner(Area, Owner, _), Who != Owner, wall(_).
is_inside(Area, Who) :- area_covers(Area, Who), area_owner(Area, Owner, _), Who != Owner, not walled_off(Owner, Who).
