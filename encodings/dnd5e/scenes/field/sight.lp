% Sight: whether one creature can see another, and if not, why. A library.
%
% Reads    looks(Who, Other), supposed("sees", Who, Other, Value), hidden_from(Other, Who), sense(Who, Sense, Feet)
% Derives  unseen(Who, Other, Reason)
%          sight_unknown(Who, Other)       it turns on a distance or a wall, and one of them has no position
%          needs_gap/2, needs_line/2

#include "spacing.lp".
#include "../../../../kb/dnd5e/scenes/conditions.lp".
#include "../../../scenes/grid/barriers.lp".

peers(Who, Other) :- looks(Who, Other), Who != Other, not supposed("sees", Who, Other, _).
unseen(Who, Other, stated_unseen) :- looks(Who, Other), supposed("sees", Who, Other, 0).

% ---- What no sense gets past

needs_line(Who, Other) :- peers(Who, Other), wall(_).
unseen(Who, Other, behind_a_wall(Other)) :- peers(Who, Other), walled_off(Who, Other).
unseen(Who, Other, has_condition(Who, Name)) :- peers(Who, Other), condition(Who, Name, _), numbs(Name).
unseen(Who, Other, is_hidden(Other)) :- peers(Who, Other), hidden_from(Other, Who).

plane_of(Who, Plane) :- peers(_, _), attribute(Who, "PLANE", Plane), Plane != 0.
planes_apart(Who, Other) :- peers(Who, Other), plane_of(Who, Plane), not plane_of(Other, Plane).
planes_apart(Who, Other) :- peers(Who, Other), plane_of(Other, Plane), not plane_of(Who, Plane).
has_gift(Who, Name) :-
    peers(Who, _), attribute(Who, Name, Value), Name = ("SEES_ETHEREAL"; "SEES_MAGICAL_DARKNESS"), Value != 0.
unseen(Who, Other, on_another_plane(Other)) :- planes_apart(Who, Other), not has_gift(Who, "SEES_ETHEREAL").

% ---- What a sense gets past, within its range

veil(Who, Other, has_condition(Who, "BLINDED")) :- peers(Who, Other), condition(Who, "BLINDED", _).
veil(Who, Other, has_condition(Other, "INVISIBLE")) :- peers(Who, Other), condition(Other, "INVISIBLE", _).
veil(Who, Other, in_the_dark(Other, "darkness")) :- peers(Who, Other), attribute(Other, "LIGHTING", "darkness").
veil(Who, Other, in_the_dark(Each, "magical-darkness")) :-
    peers(Who, Other), Each = (Who; Other), attribute(Each, "LIGHTING", "magical-darkness").

pierces(Who, Veil, Feet) :- veil(Who, _, Veil), attribute(Who, "BLINDSIGHT", Feet), Feet > 0.
pierces(Who, Veil, Feet) :- veil(Who, _, Veil), sense(Who, "truesight", Feet), Veil != has_condition(Who, "BLINDED").
pierces(Who, in_the_dark(Each, Dark), Feet) :-
    veil(Who, _, in_the_dark(Each, Dark)), Dark = "darkness", sense(Who, "darkvision", Feet).
pierces(Who, in_the_dark(Each, Dark), Feet) :-
    veil(Who, _, in_the_dark(Each, Dark)), has_gift(Who, "SEES_MAGICAL_DARKNESS"), sense(Who, "darkvision", Feet).

needs_gap(Who, Other) :- veil(Who, Other, Veil), pierces(Who, Veil, _).
may_pierce(Who, Other, Veil) :- veil(Who, Other, Veil), pierces(Who, Veil, Most), Feet <= Most : gap(Who, Other, Feet).
unseen(Who, Other, Veil) :- veil(Who, Other, Veil), not may_pierce(Who, Other, Veil).

sight_unknown(Who, Other) :- may_pierce(Who, Other, _), not gap(Who, Other, _), not unseen(Who, Other, _).
sight_unknown(Who, Other) :- peers(Who, Other), wall(_), Each = (Who; Other), not at(Each, _), not unseen(Who, Other, _).
