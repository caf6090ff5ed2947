% Initiative: rolling it, ranking the results, and being knocked out (Player Core, pp. 410, 435).
%
% Reads    happens(initiative)
%          entrant(Who, Number)            who is to roll, in the order of the dice
%          named_entrants                  without it, the dead, minions and those already placed are left out
%          initiative_given(Who, Result), initiative_skill(Who, Skill), tie_rank(Who, Number), order_is_given
%          check_total(Outcome, Total)
% Derives  the state initiative_result(Who, Result), and the order of turns

enters(Who) :- happens(initiative), entrant(Who, _), named_entrants.
enters(Who) :-
    happens(initiative), entrant(Who, _), not dead(Who), not place(Who, _), not master(Who, _),
    not trait(Who, "minion").
breaks(already_in_the_order(Who)) :- happens(initiative), enters(Who), place(Who, _).
breaks(nobody_to_roll_initiative) :- happens(initiative), not enters(_).

then((0, 0), begins_encounter) :- happens(initiative), not in_encounter.
then((2, Number), placed_last(Who)) :- happens(initiative), order_is_given, entrant(Who, Number).

must_roll(Who, Number) :-
    happens(initiative), enters(Who), entrant(Who, Number), not order_is_given, not initiative_given(Who, _).
then((1, Number), check(Who, "initiative", none, initiative_rolled(Who))) :-
    happens(initiative), must_roll(Who, Number), not initiative_skill(Who, _).
then((1, Number), check(Who, Statistic, none, initiative_rolled(Who))) :-
    happens(initiative), must_roll(Who, Number), initiative_skill(Who, Statistic).
sets(initiative_result(Who), Result) :- happens(initiative), initiative_given(Who, Result).
sets(initiative_result(Who), Result) :- happens(initiative_rolled(Who)), check_total(initiative_rolled(Who), Result).

% Each goes in ahead of the first that it beats, so a tie that the rules leave open goes to whoever was ranked earlier.
then((2, Rank), is_ranked(Who)) :- happens(initiative), enters(Who), tie_rank(Who, Rank), not order_is_given.
then((3, 0), announces_order) :- happens(initiative).

with_the_players(Who) :- happens(is_ranked(_)), actor_type(Who, "character").
with_the_players(Who) :- happens(is_ranked(_)), side(Who, Side), side(Player, Side), actor_type(Player, "character").
opposes_in_tie(Who, Other) :- happens(is_ranked(Who)), with_the_players(Other), not with_the_players(Who).
goes_before(Other, Place) :-
    happens(is_ranked(Who)), initiative_result(Who, Result), initiative_result(Other, Lower), Lower < Result,
    place(Other, Place).
goes_before(Other, Place) :-
    happens(is_ranked(Who)), initiative_result(Who, Result), initiative_result(Other, Result), place(Other, Place),
    opposes_in_tie(Who, Other).
then(1, placed_before(Who, Other)) :-
    happens(is_ranked(Who)), goes_before(Other, Place), Place <= Later : goes_before(_, Later).
then(1, placed_last(Who)) :- happens(is_ranked(Who)), not goes_before(_, _).

ends(initiative_result(Who)) :- happens(encounter_ends), initiative_result(Who, _).

% ---- Knocked out

moves_ahead_of(Other) :- happens(knocked_out(Who)), place(Who, _), turn_of(Other), place(Other, _), Other != Who.
then(50, placed_before(Who, Other)) :- happens(knocked_out(Who)), moves_ahead_of(Other).
sets(initiative_result(Who), Result) :-
    happens(knocked_out(Who)), moves_ahead_of(Other), initiative_result(Other, Result).
tells(50, initiative_moves(Who, Other)) :- happens(knocked_out(Who)), moves_ahead_of(Other).
