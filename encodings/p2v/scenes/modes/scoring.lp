% Victory Points at the end of each round, and the round limit.
%
% Reads    happens(round_ends(Number)), happens(awards(Side, Points))
%          claimed_by(Name, Side), has_round_limit, objective_worth(Points), first_limit_round(Round),
%          limit_total(Total)
% Derives  the state score(Side, Points), and then(Order, game_ends)

#include "../../../../kb/p2v/scenes/objectives.lp".
#include "../../../../kb/p2v/scenes/victory.lp".

% Scoring waits for whatever else the end of a round does.
then(70, scores_objectives) :- happens(round_ends(_)), claimed_by(_, _).
points_won(Side, Points) :-
    happens(scores_objectives), claimed_by(_, Side),
    Points = #sum { Worth, Name : claimed_by(Name, Side), objective_worth(Worth) }.
points_won(Side, Points) :- happens(awards(Side, Points)).
new_score(Side, Points, Before + Points) :- points_won(Side, Points), Before = #sum { Each : score(Side, Each) }.
sets(score(Side), Total) :- new_score(Side, _, Total).
tells(0, side_scores(Side, Points, Total)) :- new_score(Side, Points, Total).
cites(side_scores(Side, Points, Total), holds_objective(Side, Name)) :-
    happens(scores_objectives), new_score(Side, Points, Total), claimed_by(Name, Side).

then(80, rolls_for_the_end(Number)) :-
    happens(round_ends(Number)), has_round_limit, first_limit_round(First), Number >= First.
rolls(dice(round_limit, 1, 6)) :- happens(rolls_for_the_end(_)).
limit_roll(Roll, Number, Limit) :-
    happens(rolls_for_the_end(Number)), answer(dice(round_limit, 1, 6), Roll), limit_total(Limit).
time_is_up :- happens(rolls_for_the_end(_)), limit_roll(Roll, Number, Limit), Roll + Number >= Limit.
tells(0, limit_is_reached(Roll, Number, Limit)) :-
    happens(rolls_for_the_end(_)), limit_roll(Roll, Number, Limit), time_is_up.
tells(0, limit_is_missed(Roll, Number, Limit)) :-
    happens(rolls_for_the_end(_)), limit_roll(Roll, Number, Limit), not time_is_up.
then(10, game_ends) :- happens(rolls_for_the_end(_)), time_is_up.
