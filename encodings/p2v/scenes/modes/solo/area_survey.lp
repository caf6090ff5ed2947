% The ways in which a monster could lay an area, and the enemies that each would catch.
%
% Reads    happens(surveys_areas(Who, Place)), happens(tries_area(Who, Action, Shape))
%          to_do(Who, Place, Action), feature_area(Who, Action, Shape, Size), feature_ranged(Who, Action, Squares)
% Derives  the marks would_catch(Who, Action, Shape, Enemy)
%          for its libraries, monster(Who), area_shape(Who, Shape), area_tests(Square, Rise), measures(One, Other),
%          sights(One, Other, Aim), in_the_way(Piece), heeds(Who), figures(Thing)

#include "../../../../scenes/grid/areas.lp".
#include "../../field/measuring.lp".
#include "../../field/round_areas.lp".
#include "../../field/sightlines.lp".
#include "foes.lp".

monster(Who) :- happens(surveys_areas(Who, _)).
monster(Who) :- happens(tries_area(Who, _, _)).

% ---- The candidates. A later step is surveyed too, since it decides whom a move goes for.

area_to_lay(Action, Form, Size) :-
    happens(surveys_areas(Who, Place)), to_do(Who, Place..Place + 1, Action), feature_area(Who, Action, Form, Size),
    at(Who, _), not would_catch(Who, Action, _, _).
layout(Action, emanation(Size)) :- area_to_lay(Action, "emanation", Size).
aim_of_area(Enemy) :- area_to_lay(_, _, _), foe(Enemy), at(Enemy, _).
layout(Action, line(Enemy, Size)) :- area_to_lay(Action, "line", Size), aim_of_area(Enemy).
layout(Action, cone(Enemy, Size)) :- area_to_lay(Action, "cone", Size), aim_of_area(Enemy).
layout(Action, cone((X + 9 * East, Y + 9 * North), Size)) :-
    area_to_lay(Action, "cone", Size), monster(Who), at(Who, (X, Y)), East = -1..1, North = -1..1,
    (East, North) != (0, 0).

% The best burst is at an enemy, or half way between two.
burst_corner(((X + OtherX) / 2 + (0; 1), (Y + OtherY) / 2 + (0; 1))) :-
    area_to_lay(_, "burst", Size), foe(One), foe(Other), at(One, (X, Y)), at(Other, (OtherX, OtherY)),
    |X - OtherX| <= 2 * Size + 2, |Y - OtherY| <= 2 * Size + 2.
measures(Who, Square) :- monster(Who), burst_corner(Square).
layout(Action, burst(Square, Size)) :-
    area_to_lay(Action, "burst", Size), monster(Who), burst_corner(Square), squares_apart(Who, Square, Apart),
    Apart <= #max { 1; Range : feature_ranged(Who, Action, Range) }.
then(Shape, tries_area(Who, Action, Shape)) :- happens(surveys_areas(Who, _)), layout(Action, Shape).

% ---- One of them

area_shape(Who, Shape) :- happens(tries_area(Who, _, Shape)).
spreads_from(corner(Square)) :- happens(tries_area(_, _, burst(Square, _))).
spreads_from(Who) :- happens(tries_area(Who, _, _)), not spreads_from_afar.
spreads_from_afar :- happens(tries_area(_, _, burst(_, _))).
figures(Thing) :- spreads_from(Thing).
figures(Enemy) :- spreads_from(_), foe(Enemy).
area_tests(Square, 0) :- spreads_from(_), foe(Enemy), occupies(Enemy, Square), not gridless.
lies_within(Enemy) :- spreads_from(_), foe(Enemy), occupies(Enemy, Square), in_area(Square, 0).
lies_within(Enemy) :- spreads_from(_), foe(Enemy), in_round_area(Enemy).

heeds(Who) :- happens(tries_area(Who, _, _)).
in_the_way(Piece) :- happens(tries_area(_, _, _)), piece_trait(Piece, "solid").
sights(Origin, Enemy, top) :- spreads_from(Origin), lies_within(Enemy).
sights(Who, corner(Square), top) :- happens(tries_area(Who, _, burst(Square, _))).
is_open_to(Thing) :-
    happens(tries_area(_, _, _)), sightline(Line), Line = line(_, Thing, _, _, _), not crosses(Line, _, _).
marks(would_catch(Who, Action, Shape, Enemy)) :-
    happens(tries_area(Who, Action, Shape)), lies_within(Enemy), is_open_to(Enemy),
    is_open_to(corner(Square)) : spreads_from(corner(Square)).
