% Charging: how far each creature has come straight at each other in this turn.
%
% A step is straight at something if it shortens the distance to it. Any other step starts the count afresh.
%
% Reads    happens(comes_to_rest(Move)), happens(goes_off_the_map(Who, Gait, Feet, Toward)), route/5, got_to/2
% Derives  the state closed_on(Who, Other, Feet), course_unknown(Who, Other)

#include "../../../scenes/grid/spaces.lp".
#include "../../../../kb/dnd5e/scenes/combat.lp".

run_ends(Move, Who, Last) :-
    happens(comes_to_rest(Move)), Move = move(_, Who, Gait, _), Gait != forced,
    Last = #max { Index : got_to(Move, Index) }, Last > 0.
run_gap(Other, Index, Apart) :-
    run_ends(Move, Who, Last), route(Move, Index, (X, Y, Height), _, _), Index <= Last, footprint(Who, _, Own),
    footprint(Other, (ToX, ToY), Its), Other != Who, square_feet(Side), Above = #sum { Feet : elevation(Other, Feet) },
    Rise = (Above - Height) / Side,
    Apart = #max { Any : Any = (ToX - X - Own + 1; X - ToX - Its + 1; ToY - Y - Own + 1; Y - ToY - Its + 1;
                                Rise - Own + 1; -Rise - Its + 1) }.
run_begins(Other, From) :-
    run_gap(Other, 0, _), From = #max { 0; Index : run_gap(Other, Index - 1, Before), run_gap(Other, Index, After), After >= Before }.

sets(closed_on(Who, Other), (Last - From) * Side + Earlier) :-
    run_ends(_, Who, Last), run_begins(Other, From), square_feet(Side),
    Earlier = #sum { Feet : closed_on(Who, Other, Feet), From = 0 }.
starts(course_unknown(Who, Other)) :- run_ends(_, Who, _), id(Other, _), not at(Other, _).

sets(closed_on(Who, Toward), Feet + Earlier) :-
    happens(goes_off_the_map(Who, _, Feet, Toward)), Toward != "", Earlier = #sum { Each : closed_on(Who, Toward, Each) }.
ends(closed_on(Who, Other)) :- happens(goes_off_the_map(Who, _, _, _)), closed_on(Who, Other, _).
starts(course_unknown(Who, Other)) :- happens(goes_off_the_map(Who, _, _, _)), id(Other, _), Other != Who.

ends(closed_on(Who, Other)) :- happens(turn_is_over(_)), closed_on(Who, Other, _).
ends(course_unknown(Who, Other)) :- happens(turn_is_over(_)), course_unknown(Who, Other).
