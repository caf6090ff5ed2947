% Areas of effect: who is in one. Solid terrain stops an area, and opaque terrain does not.
%
% Reads    happens(covers_area(Area, Who, Shape, Outcome))   Shape is as in scenes/grid/areas.lp, in squares
%          narrow_cone(Squares), part_save(Who, Feature, Part, Save, OnSave), redirected(Outcome, Creature)
% Derives  marks(caught(Area, Creature)), then(Order, Outcome)
%          for its libraries, area_shape(Who, Shape), area_tests(Square, Rise), sights(One, Other, Aim),
%          in_the_way(Piece), heeds(Who), figures(Thing), measures(One, Other)

#include "../../../scenes/grid/areas.lp".
#include "measuring.lp".
#include "round_areas.lp".
#include "sightlines.lp".

area_shape(Who, Shape) :- happens(covers_area(_, Who, Shape, _)), at(Who, _).
figures(Origin) :- area_origin(Origin).
figures(Other) :- area_origin(_), at(Other, _).

exposed(Other, Square, Rise) :-
    area_origin(Origin), figure(Origin, _, Half, Base), occupies(Other, Square), Other != Origin, not dead(Other),
    not condition(Other, "swallowed", _), figure(Other, _, OtherHalf, OtherBase),
    Rise = #max { Each : Each = (0; (OtherBase - Base - 2 * Half + 10) / 10;
        (Base - OtherBase - 2 * OtherHalf + 10) / 10) }.
area_tests(Square, Rise) :- exposed(_, Square, Rise), not gridless.

reached_in(Other, Square) :- exposed(Other, Square, Rise), in_area(Square, Rise).
reached_in(Other, Other) :- exposed(Other, _, _), in_round_area(Other).

heeds(Who) :- area_shape(Who, _).
in_the_way(Piece) :- area_origin(_), piece_trait(Piece, "solid").
sights(Origin, Part, top) :- area_origin(Origin), reached_in(_, Part).
area_gets_to(Other) :- reached_in(Other, Part), sightline(Line), Line = line(_, Part, _, _, _), not crosses(Line, _, _).

% Cover applies to an area that is dodged with Reflex. A creature that takes it for another is still caught only once.
area_is_dodged :- happens(covers_area(area(Feature), Who, _, _)), part_save(Who, Feature, main, "reflex", _).
marks(caught(Area, Other)) :- happens(covers_area(Area, _, _, _)), area_gets_to(Other), not area_is_dodged.
then(5, washes_over(Area, Who, Origin, Other)) :-
    happens(covers_area(Area, Who, _, _)), area_gets_to(Other), area_is_dodged, area_origin(Origin).
then(10, seeks_cover(Who, Origin, Other, is_caught(Area, Other)); 20, gets_through(is_caught(Area, Other))) :-
    happens(washes_over(Area, Who, Origin, Other)).
tells(0, area_catches(Other)) :- happens(washes_over(_, _, _, Other)).
marks(caught(Area, Other)) :- happens(is_caught(Area, Other)), not redirected(is_caught(Area, Other), _).
marks(caught(Area, Cover)) :- happens(is_caught(Area, Other)), redirected(is_caught(Area, Other), Cover).

tells(10, area_catches(Other)) :- happens(covers_area(_, _, _, _)), area_gets_to(Other), not area_is_dodged.
tells(11, area_walled_off(Other)) :- happens(covers_area(_, _, _, _)), reached_in(Other, _), not area_gets_to(Other).
doubts(area_unmapped(Who)) :- happens(covers_area(_, Who, _, _)), not at(Who, _).
breaks(area_without_aim(Who)) :-
    happens(covers_area(_, Who, _, _)), area_shape(Who, (cone(_, _); line(_, _))), area_aim(_, (0, 0)).
then(10, Outcome) :- happens(covers_area(_, _, _, Outcome)).
