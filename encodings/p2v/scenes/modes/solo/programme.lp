% A monster's turn: the steps of its gambit, less those that it loses with its action points.
%
% Reads    happens(turn_starts(Who)), happens(drops_step(Who, Cause)), happens(next_order(Who))
%          gambit_rolled(Who, Roll), gambit_step(Who, Roll, Place, Action), gambit_resists(Who, Roll, Type, Dice)
%          changes_points(Slug, Change), leaves_no_points(Slug)
% Derives  the state to_do(Who, Place, Action) and pays_no_points(Who), and then(Order, Happening)

#include "../../../../../kb/p2v/scenes/turns.lp".

then(95, starts_gambit(Who)) :- happens(turn_starts(Who)), gambit_rolled(Who, _).

loses_whole_gambit :- happens(starts_gambit(Who)), condition(Who, Slug, _), leaves_no_points(Slug).
loses_whole_gambit :- happens(starts_gambit(Who)), dead(Who).
% Whoever controls it chooses in place of the gambit, and pays as usual.
loses_whole_gambit :- happens(starts_gambit(Who)), condition(Who, "controlled", _).
is_commandeered(Who) :- happens(turn_starts(Who)), gambit_rolled(Who, _), condition(Who, "controlled", _).
ends(pays_no_points(Who)) :- happens(turn_starts(_)), is_commandeered(Who).
starts(pays_no_points(Who)) :- happens(turn_ends(Who)), gambit_rolled(Who, _).
pursued(Who, Roll) :- happens(starts_gambit(Who)), gambit_rolled(Who, Roll), not loses_whole_gambit.

% A confused monster's first step is whatever its opponent chooses.
is_taken_over(1) :- happens(starts_gambit(Who)), condition(Who, "confused", _).
starts(to_do(Who, Place, Action)) :-
    happens(starts_gambit(Who)), pursued(Who, Roll), gambit_step(Who, Roll, Place, Action), not is_taken_over(Place).
starts(to_do(Who, Place, anything)) :- happens(starts_gambit(Who)), pursued(Who, _), is_taken_over(Place).
then((10, Slug), drops_step(Who, Slug)) :-
    happens(starts_gambit(Who)), pursued(Who, _), condition(Who, Slug, _), changes_points(Slug, -1).
then((5, ""), braces(Who, Roll)) :- happens(starts_gambit(_)), pursued(Who, Roll), gambit_resists(Who, Roll, _, _).
then((20, ""), next_order(Who)) :- happens(starts_gambit(Who)).

% ---- A lost action point costs the last step, but a big action is kept if a smaller one can go.

then(5, drops_step(Who, "follow-up")) :- happens(follows_up(Who)), gambit_rolled(Who, _).
is_big_step(Place) :- happens(drops_step(Who, _)), to_do(Who, Place, Action), feature_cost(Who, Action, points(2..3)).
step_worth(Place, (1, -Place)) :- happens(drops_step(_, _)), is_big_step(Place).
step_worth(Place, (0, -Place)) :- happens(drops_step(Who, _)), to_do(Who, Place, _), not is_big_step(Place).
dropped(Place) :- happens(drops_step(_, _)), step_worth(Place, Worth), Worth <= Other : step_worth(_, Other).
ends(to_do(Who, Place, Action)) :- happens(drops_step(Who, _)), dropped(Place), to_do(Who, Place, Action).
tells(0, step_is_lost(Who, Action, Cause)) :-
    happens(drops_step(Who, Cause)), dropped(Place), to_do(Who, Place, Action).

% ---- From one step to the next

ends(ordered(Who, Action)) :- happens(next_order(Who)), ordered(Who, Action).
ends(ordered_at(Who, Action, Target)) :- happens(next_order(Who)), ordered_at(Who, Action, Target).
ends(ordered_to(Who, Action, Square)) :- happens(next_order(Who)), ordered_to(Who, Action, Square).
ends(ordered_catch(Who, Action)) :- happens(next_order(Who)), ordered_catch(Who, Action, _).

is_out_of_it :- happens(next_order(Who)), dead(Who).
is_out_of_it :- happens(next_order(Who)), condition(Who, Slug, _), leaves_no_points(Slug).
step_due(Place) :-
    happens(next_order(Who)), not is_out_of_it, to_do(Who, Place, _), Place <= Later : to_do(Who, Later, _).
then(10, surveys_areas(Who, Place); 20, weighs_attacks(Who, Place)) :- happens(next_order(Who)), step_due(Place).

ends(to_do(Who, Place, Action)) :- happens(passes_step(Who, Place)), to_do(Who, Place, Action).
then(10, next_order(Who)) :- happens(passes_step(Who, _)).

ends(to_do(Who, Place, Action)) :- happens(turn_ends(Who)), to_do(Who, Place, Action).
then(1, next_order(Who)) :- happens(turn_ends(Who)), ordered(Who, _).
