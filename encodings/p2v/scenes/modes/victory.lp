% The end of the game: the bonus for what is left of a party, and the winner.
%
% Reads    happens(end_game), happens(game_ends)
%          score(Side, Points), points(Who, Points), game_mode(Mode), survivors_bonus(Opposition, Points),
%          major_margin(Points)
% Derives  the state game_is_over, winner(Side), victory(Kind)

#include "../../../../kb/p2v/scenes/victory.lp".

% A round that is under way is scored first, and the round limit may then end the game by itself.
breaks(game_has_ended) :- happens(end_game), game_is_over.
then(10, closes_turn) :- happens(end_game), turn_of(_).
then(20, round_ends) :- happens(end_game), has_gone(_).
then(30, game_ends) :- happens(end_game).

breaks(game_has_ended) :- happens(turn(_)), game_is_over.
breaks(game_has_ended) :- happens(acts(_, _, _, _)), game_is_over.
breaks(game_has_ended) :- happens(awards(_, _)), game_is_over.
breaks(game_has_ended) :- happens(finishes_round), game_is_over.
breaks(game_ends_with_the_round) :- happens(takes_turn(_)), game_is_over.

% ---- Who is still in play. A helpless creature is, since its figure has not been removed.

is_ending :- happens(game_ends), not game_is_over.
starts(game_is_over) :- happens(game_ends).
points_left(Side, Sum) :-
    happens(game_ends), is_ending, side(_, Side),
    Sum = #sum { Points, Who : side(Who, Side), points(Who, Points), not dead(Who) }.
has_most_left(Side) :-
    happens(game_ends), points_left(Side, Sum), Sum > 0, Sum > Less : points_left(Other, Less), Other != Side.
is_opposed :- happens(game_ends), has_most_left(Side), side(Who, Other), Other != Side, not dead(Who).
bonus_won(Side, Points) :- happens(game_ends), has_most_left(Side), is_opposed, survivors_bonus(opposed, Points).
bonus_won(Side, Points) :- happens(game_ends), has_most_left(Side), not is_opposed, survivors_bonus(unopposed, Points).

tells(10, has_points_left(Side, Sum)) :- happens(game_ends), points_left(Side, Sum).
tells(20, wins_bonus(Side, Points)) :- happens(game_ends), bonus_won(Side, Points), is_opposed.
tells(20, wins_sole_bonus(Side, Points)) :- happens(game_ends), bonus_won(Side, Points), not is_opposed.

% ---- The result

final_score(Side, Before + Bonus) :-
    happens(game_ends), points_left(Side, _), Before = #sum { Each : score(Side, Each) },
    Bonus = #sum { Each : bonus_won(Side, Each) }.
sets(score(Side), Total) :- happens(game_ends), final_score(Side, Total).
leads(Side, Total, Next) :-
    happens(game_ends), final_score(Side, Total), Next = #max { Less : final_score(Other, Less), Other != Side },
    Next > #inf, Total > Next.
sets(winner, Side) :- happens(game_ends), leads(Side, _, _).
tells(30, side_wins(Side, Total, Next)) :- happens(game_ends), leads(Side, Total, Next).
tells(30, game_is_drawn) :- happens(game_ends), is_ending, not leads(_, _, _).

wins_widely :- happens(game_ends), leads(_, Total, Next), major_margin(Margin), Total - Next >= Margin.
victory_is("major") :- happens(game_ends), game_mode("wargaming"), wins_widely.
victory_is("minor") :- happens(game_ends), game_mode("wargaming"), leads(_, _, _), not wins_widely.
sets(victory, Kind) :- happens(game_ends), victory_is(Kind).
tells(40, kind_of_victory(Kind)) :- happens(game_ends), victory_is(Kind).
