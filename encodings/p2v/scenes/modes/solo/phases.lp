% A solo round: the player's plan, the monsters' gambits, and the order of the five phases.
%
% Reads    happens(plans_round), acts_early(Who)
%          game_mode(Mode), player_side(Side), of_type(Who, Type), gambit_timing(Who, Roll, Timing),
%          gambit_words(Who, Roll, Words), listed_as(Who, Place)
% Derives  the state has_own_order, pays_no_points(Who), and for one round round_is_planned, acts_in_phase(Who, Place),
%          turn_points(Who, Number), gambit_rolled(Who, Roll)

#include "../../../../../kb/p2v/scenes/solo.lp".

starts(has_own_order) :- happens(scene_opens), game_mode("solo").
% The odds of a gambit stand in for action points and for limited uses.
starts(pays_no_points(Who)) :- happens(scene_opens), gambit_timing(Who, _, _).

% ---- The plan

breaks(only_solo_is_planned) :- happens(plans_round), not game_mode("solo").
breaks(round_already_planned) :- happens(plans_round), round_is_planned, not has_gone(_).
breaks(not_an_adventurer(Who)) :- happens(plans_round), acts_early(Who), player_side(Side), not side(Who, Side).
then(10, begins_encounter) :- happens(plans_round), not in_encounter.
then(20, round_starts(1)) :- happens(plans_round), not round(_).
then(20, finishes_round) :- happens(plans_round), has_gone(_).
then(30, sets_phases) :- happens(plans_round).
breaks(game_ends_with_the_round) :- happens(sets_phases), game_is_over.

starts(round_is_planned) :- happens(sets_phases).
is_adventurer(Who) :- happens(sets_phases), player_side(Side), side(Who, Side), not dead(Who).
chosen_timing(Who, "early") :- happens(sets_phases), is_adventurer(Who), acts_early(Who).
chosen_timing(Who, "late") :- happens(sets_phases), is_adventurer(Who), not acts_early(Who).
sets(acts_in_phase(Who), Place) :-
    happens(sets_phases), chosen_timing(Who, Timing), solo_phase(Place, adventurer, Timing).
planned_points(Who, Timing, Number) :-
    happens(sets_phases), chosen_timing(Who, Timing), adventurer_points(Timing, Number), not commander(Who, _),
    not pays_no_points(Who).
sets(turn_points(Who), Number) :- happens(sets_phases), planned_points(Who, _, Number).
tells((0, Who), adventurer_acts(Who, Timing, Number)) :- happens(sets_phases), planned_points(Who, Timing, Number).

% ---- One roll for each type of monster, in the order of the file

seat_of_type(Type, First) :-
    happens(sets_phases), of_type(_, Type),
    First = #min { Place : of_type(Who, Type), gambit_timing(Who, _, _), listed_as(Who, Place) }.
rolls(dice(gambit(Place), 1, 6)) :-
    happens(sets_phases), gambit_timing(Who, _, _), not dead(Who), of_type(Who, Type), seat_of_type(Type, Place).
gambit_die(Who, Place, Roll) :-
    happens(sets_phases), gambit_timing(Who, Roll, _), not dead(Who), of_type(Who, Type), seat_of_type(Type, Place),
    answer(dice(gambit(Place), 1, 6), Roll).
sets(gambit_rolled(Who), Roll) :- happens(sets_phases), gambit_die(Who, _, Roll).
gambit_falls(Who, Timing) :-
    happens(sets_phases), gambit_die(Who, _, Roll), gambit_timing(Who, Roll, Timing), not is_adventurer(Who).
gambit_falls(Who, Timing) :- happens(sets_phases), chosen_timing(Who, Timing).
sets(acts_in_phase(Who), Place) :-
    happens(sets_phases), gambit_falls(Who, Timing), not is_adventurer(Who), solo_phase(Place, monster, Timing).
tells((Place, Who), rolls_gambit(Who, Roll, Timing, Words)) :-
    happens(sets_phases), gambit_die(Who, Place, Roll), gambit_falls(Who, Timing), gambit_words(Who, Roll, Words).

ends(round_is_planned) :- happens(round_ends).
ends(acts_in_phase(Who); turn_points(Who); gambit_rolled(Who)) :- happens(round_ends), acts_in_phase(Who, _).

% ---- The order. Within a phase it is the player's choice.

breaks(round_not_planned) :- happens(takes_turn(_)), game_mode("solo"), not round_is_planned.
follows_a_commander(Minion) :- happens(takes_turn(_)), commander(Minion, Commander), not dead(Commander).
breaks(earlier_phase_first(Other, Timing, Who)) :-
    happens(takes_turn(Who)), acts_in_phase(Who, Place), acts_in_phase(Other, Earlier), Earlier < Place,
    solo_phase(Earlier, _, Timing), not has_gone(Other), not dead(Other), not follows_a_commander(Other).
