% Objectives: how many there are, placing them, and which skills claim each.
%
% Reads    happens(rolls_for_objectives), happens(places_objective(Side, Name, Kind, Square))
%          objective(Name), objective_at(Name, Square), objective_kind(Name, Kind), objective_roll(Name, Roll),
%          objective_skill(Name, Skill), objective_power(Name, Power)        as far as the scene gives them
%          seat(Side, Number), grid_size(Columns, Rows)
% Derives  the same state, completed; terrain(Square, Trait), objectives_due(Count), placed_objective_last(Side)

#include "../../../../kb/p2v/scenes/objectives.lp".
#include "../../../scenes/grid/spaces.lp".

% ---- Placing

breaks(objectives_already_counted) :- happens(rolls_for_objectives), objectives_due(_).
rolls(dice(objectives(1..2), 1, 6)) :- happens(rolls_for_objectives).
objectives_rolled(Count) :-
    happens(rolls_for_objectives), answered(dice(objectives(2), 1, 6)),
    Count = #max { Roll : answer(dice(objectives(_), 1, 6), Roll) }.
sets(objectives_due, Count) :- happens(rolls_for_objectives), objectives_rolled(Count).
tells(0, objectives_in_play(Count)) :- happens(rolls_for_objectives), objectives_rolled(Count).
cites(Sentence, Dice) :- happens(rolls_for_objectives), tells(0, Sentence), rolls(Dice).

breaks(set_up_is_over) :- happens(places_objective(_, _, _, _)), in_encounter.
breaks(objective_name_taken(Name)) :- happens(places_objective(_, Name, _, _)), objective(Name).
breaks(objective_kind_taken(Kind)) :- happens(places_objective(_, _, Kind, _)), objective_kind(_, Kind).
breaks(enough_objectives(Count)) :-
    happens(places_objective(_, _, _, _)), objectives_due(Count), Count <= #count { Name : objective(Name) }.
breaks(other_side_places(Due)) :-
    happens(places_objective(Side, _, _, _)), placed_objective_last(Last), seat(Last, Seat),
    Count = #count { Each : seat(Each, _) }, seat(Due, (Seat + 1) \ Count), Due != Side.
breaks(objectives_missing(Placed, Count)) :-
    happens(encounter_starts), objectives_due(Count), Placed = #count { Name : objective(Name) }, Placed < Count.

starts(objective(Name)) :- happens(places_objective(_, Name, _, _)).
sets(objective_kind(Name), Kind; objective_at(Name), Square; placed_objective_last, Side) :-
    happens(places_objective(Side, Name, Kind, Square)).
then(10, sets_up_objective(Name)) :- happens(places_objective(_, Name, _, _)).
then(60, sets_up_objective(Name)) :- happens(scene_opens), objective(Name).

% ---- Where it stands

objective_site(Name, Square) :- happens(sets_up_objective(Name)), objective_at(Name, Square).
site_is_taken(Name) :- objective_site(Name, Square), wall(Square).
site_is_taken(Name) :- objective_site(Name, Square), occupies(Who, Square), not dead(Who).
site_is_taken(Name) :- objective_site(Name, Square), objective_at(Other, Square), Other != Name.
site_is_taken(Name) :- objective_site(Name, (X, _)), grid_size(Columns, _), not 0 <= X < Columns.
site_is_taken(Name) :- objective_site(Name, (_, Y)), grid_size(_, Rows), not 0 <= Y < Rows.
breaks(no_room_for_objective(Name, Square)) :-
    happens(sets_up_objective(Name)), site_is_taken(Name), objective_site(Name, Square).
starts(terrain(Square, Trait)) :-
    happens(sets_up_objective(Name)), objective_site(Name, Square), usual_objective_terrain(Trait).

% ---- Its skills and its Power

needs_objective_roll(Name) :- happens(sets_up_objective(Name)), not objective_skill(Name, _).
rolls(dice(objective, 1, 6)) :-
    happens(sets_up_objective(Name)), needs_objective_roll(Name), not objective_roll(Name, _).
objective_die(Roll) :- happens(sets_up_objective(_)), answer(dice(objective, 1, 6), Roll).
objective_die(Roll) :- happens(sets_up_objective(Name)), objective_roll(Name, Roll).

claimed_with(Skill) :- happens(sets_up_objective(Name)), objective_skill(Name, Skill).
claimed_with(Skill) :-
    happens(sets_up_objective(Name)), objective_die(Roll), objective_kind(Name, Kind),
    objective_roll_column(Roll, Column), standard_objective(Kind, Column, Skill).
claimed_against(Power) :- happens(sets_up_objective(Name)), objective_power(Name, Power).
claimed_against(Power) :-
    happens(sets_up_objective(Name)), not objective_power(Name, _), objective_die(Roll),
    objective_roll_power(Roll, Power).
claimed_against(Power) :-
    happens(sets_up_objective(Name)), not objective_power(Name, _), not needs_objective_roll(Name),
    usual_objective_power(Power).

starts(objective_skill(Name, Skill)) :- happens(sets_up_objective(Name)), claimed_with(Skill).
sets(objective_power(Name), Power) :- happens(sets_up_objective(Name)), claimed_against(Power).

% The skills are strung together in alphabetical order, for one line of the log.
skill_number(Skill, Number) :- claimed_with(Skill), Number = #count { Other : claimed_with(Other), Other >= Skill }.
skill_choice(1, Skill) :- skill_number(Skill, 1).
skill_choice(Number, either(Skill, Rest)) :- skill_number(Skill, Number), skill_choice(Number - 1, Rest).
tells(0, objective_needs(Name, Skills, Power)) :-
    happens(sets_up_objective(Name)), claimed_against(Power), skill_choice(Number, Skills),
    not skill_number(_, Number + 1).
breaks(not_a_standard_objective(Kind)) :-
    happens(sets_up_objective(Name)), needs_objective_roll(Name), objective_kind(Name, Kind),
    not standard_objective(Kind, _, _).
