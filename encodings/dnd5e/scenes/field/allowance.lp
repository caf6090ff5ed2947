% A turn's movement: how much of it is left, by each way of moving. A library.
%
% Reads    budgets(Who, Mode)              "walk", "fly" or "swim"
%          speed(Who, Mode, Feet), movement_used(Who, Feet), dashes(Who, Count)
% Derives  pace(Who, Mode, Feet)           its speed, as its conditions leave it
%          allowance(Who, Mode, Feet), movement_left(Who, Mode, Feet), rooted_by(Who, Condition)
%          needs_number/2

#include "../numbers.lp".
#include "../../../../kb/dnd5e/scenes/conditions.lp".

needs_number(Who, "MOVESPEED") :- budgets(Who, "walk").
full_pace(Who, "walk", Feet) :- budgets(Who, "walk"), number(Who, "MOVESPEED", Feet).
full_pace(Who, Mode, Feet) :- budgets(Who, Mode), speed(Who, Mode, Feet).
full_pace(Who, Mode, 0) :- budgets(Who, Mode), Mode != "walk", not speed(Who, Mode, _).

worn_to(Who, Effect) :- budgets(Who, _), attribute(Who, "EXHAUSTED", Level), exhaustion_level(Effect, From), Level >= From.
rooted_by(Who, Name) :- budgets(Who, _), condition(Who, Name, _), roots(Name).
rooted_by(Who, "EXHAUSTED") :- worn_to(Who, no_speed).

pace(Who, Mode, 0) :- budgets(Who, Mode), rooted_by(Who, _).
pace(Who, Mode, Feet / 2) :- full_pace(Who, Mode, Feet), worn_to(Who, half_speed), not rooted_by(Who, _).
pace(Who, Mode, Feet) :- full_pace(Who, Mode, Feet), not worn_to(Who, half_speed), not rooted_by(Who, _).

allowance(Who, Mode, Feet * (1 + Extra)) :- pace(Who, Mode, Feet), Extra = #sum { Count : dashes(Who, Count) }.
movement_left(Who, Mode, Left) :-
    allowance(Who, Mode, Feet), Used = #sum { Each : movement_used(Who, Each) }, not rooted_by(Who, _),
    Left = #max { Any : Any = (0; Feet - Used) }.
movement_left(Who, Mode, 0) :- budgets(Who, Mode), rooted_by(Who, _).
