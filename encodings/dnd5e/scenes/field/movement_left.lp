% MOVEREMAIN: what the creature whose turn it is may still move. At any other time it follows its default.
%
% Reads    happens(movement_settles(Who)), happens(leaves_movement(Who, Feet)), happens(spends_movement(Who, Feet))
%          happens(stands_up(Who)), happens(drops_prone(Who))
% Derives  the attribute MOVEREMAIN, the state movement_used(Who, Feet)
%          budgets/2

#include "allowance.lp".

then(8, movement_settles(Who)) :- happens(turn_starts(Who)).
ends(attribute(Who, "MOVEREMAIN"); movement_used(Who); dashes(Who)) :- happens(turn_is_over(Who)).

reckons_movement(Who) :- happens(movement_settles(Who)), turn_of(Who).
reckons_movement(Who) :- happens(leaves_movement(Who, _)), turn_of(Who).
reckons_movement(Who) :- happens(stands_up(Who)).
is_in_flight(Who) :- reckons_movement(Who), attribute(Who, "FLYING", Value), Value != 0, speed(Who, "fly", _).
budgets(Who, "fly") :- is_in_flight(Who).
budgets(Who, "walk") :- reckons_movement(Who), not is_in_flight(Who).
sets(attribute(Who, "MOVEREMAIN"), Left) :- happens(movement_settles(Who)), movement_left(Who, _, Left).

sets(movement_used(Who), Feet - Left) :- happens(leaves_movement(Who, Left)), allowance(Who, _, Feet).
then(10, movement_settles(Who)) :- happens(leaves_movement(Who, _)).
sets(movement_used(Who), Used + Feet) :-
    happens(spends_movement(Who, Feet)), turn_of(Who), Used = #sum { Each : movement_used(Who, Each) }.
then(10, movement_settles(Who)) :- happens(spends_movement(Who, _)).

% ---- Standing up takes half of its speed, and dropping prone takes none

changes_posture(Who) :- happens(stands_up(Who)).
changes_posture(Who) :- happens(drops_prone(Who)).
breaks(not_its_turn(Who)) :- changes_posture(Who), in_encounter, not turn_of(Who).
breaks(is_dead(Who)) :- changes_posture(Who), dead(Who).
breaks(caught_by_surprise(Who)) :- changes_posture(Who), in_encounter, attribute(Who, "SURPRISED", Value), Value != 0.
breaks(not_prone(Who)) :- happens(stands_up(Who)), not condition(Who, "PRONE", _).
breaks(has_no_speed(Who, Name)) :- happens(stands_up(Who)), rooted_by(Who, Name).
breaks(no_such_speed(Who, Mode)) :-
    happens(stands_up(Who)), pace(Who, Mode, 0), not rooted_by(Who, _), Feet = 0 : speed(Who, _, Feet).
breaks(too_little_to_stand(Who, Feet / 2, Left)) :-
    happens(stands_up(Who)), pace(Who, Mode, Feet), movement_left(Who, Mode, Left), Left < Feet / 2.
tells(0, standing_costs(Who, Feet / 2)) :- happens(stands_up(Who)), pace(Who, _, Feet).
then(10, spends_movement(Who, Feet / 2); 20, assigns(Who, "PRONE", 0)) :- happens(stands_up(Who)), pace(Who, _, Feet).
then(10, assigns(Who, "PRONE", Number)) :- happens(drops_prone(Who)), id(Who, Number).
