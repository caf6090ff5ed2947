% Areas: who is caught in one (Player Core, pp. 426 and 428).
%
% Reads    happens(covers_area(Area, Who, Shape, Outcome))   the shapes are those of grid/areas.lp
%          creature(Who), dead(Who), the map and the positions
% Derives  marks(caught(Area, Creature)), marks(origin_of(Area, Point)), where Point is a body of grid/bodies.lp
%          for its libraries, area_shape(Who, Shape), area_tests(Square, Rise), embodies(Thing), needs_line(One, Other)

#include "area_origin.lp".

area_shape(Who, Shape) :- happens(covers_area(_, Who, Shape, _)).

embodies(Who) :- happens(covers_area(_, _, _, _)), creature(Who), not dead(Who).
% How many steps up or down it is from the origin to the creature's nearest square.
area_rise(Who, Rise) :-
    happens(covers_area(_, _, _, _)), creature(Who), not dead(Who), body(Who, _, Half), body_base(Who, Base),
    area_origin(Origin), body_base(Origin, OriginBase), body(Origin, _, OriginHalf),
    Above = (Base - OriginBase - 2 * OriginHalf) / 10 + 1, Below = (OriginBase - Base - 2 * Half) / 10 + 1,
    Rise = #max { Each : Each = (0; Above; Below) }.
area_tests(Square, Rise) :- happens(covers_area(_, _, _, _)), area_rise(Who, Rise), occupies(Who, Square).

% Whether an emanation affects its creator is for the caller to say.
area_spares(Who) :- happens(covers_area(_, Who, emanation(_), _)).
area_takes_in(Who, Square) :-
    happens(covers_area(_, _, _, _)), area_rise(Who, Rise), occupies(Who, Square), in_area(Square, Rise),
    not area_spares(Who).

needs_line(Origin, Square) :- happens(covers_area(_, _, _, _)), area_origin(Origin), area_takes_in(_, Square).
area_catches(Who) :-
    happens(covers_area(_, _, _, _)), area_origin(Origin), area_takes_in(Who, Square), not walled_off(Origin, Square).

marks(caught(Area, Who)) :- happens(covers_area(Area, _, _, _)), area_catches(Who).
marks(origin_of(Area, Origin)) :- happens(covers_area(Area, _, _, _)), area_origin(Origin).
tells(10, area_catches(Who)) :- happens(covers_area(_, _, _, _)), area_catches(Who).
tells(20, area_walled_off(Who)) :- happens(covers_area(_, _, _, _)), area_takes_in(Who, _), not area_catches(Who).
tells(10, area_empty) :- happens(covers_area(_, _, _, _)), area_on_map, not area_catches(_).

needs_line(Who, corner(Corner)) :- happens(covers_area(_, Who, burst(Corner, _), _)).
breaks(area_origin_walled_off(Who, Corner)) :-
    happens(covers_area(_, Who, burst(Corner, _), _)), walled_off(Who, corner(Corner)).
breaks(area_aimed_at_self(Who)) :- happens(covers_area(_, Who, _, _)), area_aim(_, (0, 0)).

doubts(area_off_the_map) :- happens(covers_area(_, _, _, _)), not area_on_map.
doubts(area_creature_unplaced(Who)) :-
    happens(covers_area(_, _, _, _)), area_on_map, creature(Who), not dead(Who), not body(Who, _, _),
    not area_spares(Who).
doubts(area_judged_flat(Who)) :-
    happens(covers_area(_, _, _, _)), area_aim(_, _), area_catches(Who), area_rise(Who, Rise), Rise > 0.

then(50, Outcome) :- happens(covers_area(_, _, _, Outcome)).
