% How well a creature is lit (Player Core, p. 432). A library.
%
% Reads    needs_light(Who)
%          scene_light(Light)              bright unless given
%          lit(Square, Light)              a region's own light
%          sheds(Source, Feet)             a creature or a square, and the radius of its bright light
% Derives  light_on(Who, Light)
%          for its libraries, measures(One, Other), needs_line(One, Other)

#include "../../../scenes/grid/barriers.lp".
#include "../../../scenes/grid/distance.lp".
#include "../../../../kb/pf2e/scenes/senses.lp".

% A creature with no position is lit as a whole, by the scene and by what it carries.
light_spot(Who, Square) :- needs_light(Who), occupies(Who, Square).
light_spot(Who, Who) :- needs_light(Who), not occupies(Who, _).

light_reaches(Spot, Light) :- light_spot(_, Spot), lit(Spot, Light).
light_reaches(Spot, Light) :- light_spot(_, Spot), not lit(Spot, _), scene_light(Light).
light_reaches(Spot, "bright") :- light_spot(_, Spot), not lit(Spot, _), not scene_light(_).

% Magical darkness lets no light in, and none out.
light_is_smothered(Spot) :- light_spot(_, Spot), light_reaches(Spot, ("magical-darkness"; "greater-darkness")).
light_is_smothered(Source) :- sheds(Source, _), lit(Source, ("magical-darkness"; "greater-darkness")).
light_is_smothered(Source) :-
    sheds(Source, _), at(Source, Square), lit(Square, ("magical-darkness"; "greater-darkness")).

measures(Source, Who) :- sheds(Source, _), needs_light(Who).
light_shed(Source, Who, "bright") :-
    sheds(Source, Radius), needs_light(Who), distance(Source, Who, Feet), Feet <= Radius.
light_shed(Source, Who, "dim") :-
    sheds(Source, Radius), needs_light(Who), distance(Source, Who, Feet), Feet <= 2 * Radius.
light_shed(Who, Who, "bright") :- sheds(Who, _), needs_light(Who).
needs_line(Source, Who) :- light_shed(Source, Who, _), Source != Who.

light_falls(Who, Light) :- light_spot(Who, Spot), light_reaches(Spot, Light).
light_falls(Who, Light) :-
    light_shed(Source, Who, Light), not light_is_smothered(Source), not walled_off(Source, Who),
    light_spot(Who, Spot), not light_is_smothered(Spot).

light_on(Who, Light) :-
    needs_light(Who), gloom(Light, Depth), Depth = #min { Each : light_falls(Who, Any), gloom(Any, Each) }.

doubts(light_unplaced(Source, Who)) :-
    sheds(Source, _), light_on(Who, ("dim"; "darkness")), not light_is_smothered(Source), not distance(Source, Who, _).
