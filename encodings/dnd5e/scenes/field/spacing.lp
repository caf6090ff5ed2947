% Spacing: how far apart two things are, by the map or by the GM's word. A library.
%
% Reads    needs_gap(One, Other), supposed("distance", One, Other, Feet), carried_by(Thing, Who)
% Derives  gap(One, Other, Feet)           nothing if the scene cannot tell
%          measures/2

#include "../../../scenes/grid/distance.lp".
#include "../../../../kb/dnd5e/scenes/combat.lp".

% What is carried is where its bearer is.
whereabouts(Thing, Who) :- needs_gap(_, _), carried_by(Thing, Who).
whereabouts(One, One) :- needs_gap(One, _), not carried_by(One, _).
whereabouts(Other, Other) :- needs_gap(_, Other), not carried_by(Other, _).
spaced(One, Other, Here, There) :- needs_gap(One, Other), whereabouts(One, Here), whereabouts(Other, There).

stated_gap(Here, There, Feet) :- spaced(_, _, Here, There), supposed("distance", Here, There, Feet).
stated_gap(Here, There, Feet) :-
    spaced(_, _, Here, There), supposed("distance", There, Here, Feet), not supposed("distance", Here, There, _).
measures(Here, There) :- spaced(_, _, Here, There), Here != There.

gap(One, Other, 0) :- spaced(One, Other, Here, Here).
gap(One, Other, Feet) :- spaced(One, Other, Here, There), Here != There, stated_gap(Here, There, Feet).
gap(One, Other, Feet) :- spaced(One, Other, Here, There), distance(Here, There, Feet), not stated_gap(Here, There, _).
