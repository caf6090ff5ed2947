% The roll of a check: its dice under fortune and misfortune, its total, and its degree.
%
% Reads    happens(check_rolls(Who, Statistic, Against, Outcome, Try))    Try is 2 for a reroll
%          the answers to check_terms: modifier(N, Label), dc(N, Label), keeps(higher or lower), substitute(N),
%          rolled_before, cancelled, fortune, misfortune, uses_up(Slug), and from `pf2e/degrees.lp`
%          face(Natural, Degree), shifted(Natural, ByTotalAlone), changed(Natural, Before, Words)
% Derives  the marks check_came_to(Outcome, Try, Natural, Total, Degree), check_luck(Outcome, fortune or misfortune)
%          check_first_die(Outcome, Natural) and check_used_up(Outcome, Slug)

rolling(check_terms(Who, Statistic, Against, Outcome), Try) :-
    happens(check_rolls(Who, Statistic, Against, Outcome, Try)).
asks(Question) :- rolling(Question, _).
roll_term(Term) :- rolling(Question, _), answer(Question, Term).

%% The die

roll_replaced(Number) :- rolling(_, 1), roll_term(substitute(Number)), not roll_term(rolled_before).
rolls(dice(d20(1), 1, 20)) :- rolling(Question, 1), answered(Question), not roll_replaced(_).
rolls(dice(d20(2), 1, 20)) :- rolling(_, 1), roll_term(keeps(_)).
roll_shows(Which, Number) :- answer(dice(d20(Which), 1, 20), Number).

roll_natural(Number) :- roll_replaced(Number).
roll_natural(Number) :- roll_shows(1, Number), not roll_term(keeps(_)).
roll_natural(Number) :- roll_term(keeps(higher)), roll_shows(2, _), Number = #max { Each : roll_shows(_, Each) }.
roll_natural(Number) :- roll_term(keeps(lower)), roll_shows(2, _), Number = #min { Each : roll_shows(_, Each) }.
roll_natural(Number) :- rolling(check_terms(_, _, _, Outcome), 2), rerolled(Outcome, Number).

%% The total and the degree

roll_dc(Difficulty, dc_plain(Difficulty)) :- rolling(check_terms(_, _, (dc(Difficulty); opposed(_, Difficulty)), _), _).
roll_dc(Difficulty, dc_of_creature(Other, Label, Difficulty)) :-
    rolling(check_terms(_, _, dc_of(Other, _), _), _), roll_term(dc(Difficulty, Label)).
roll_total(Natural, Natural + Modifier) :- roll_natural(Natural), roll_term(modifier(Modifier, _)).

roll_degree(Degree) :- roll_natural(Natural), roll_term(face(Natural, Degree)).
roll_degree(none) :- rolling(check_terms(_, _, none, _), _).
marks(check_came_to(Outcome, Try, Natural, Total, Degree)) :-
    rolling(check_terms(_, _, _, Outcome), Try), roll_total(Natural, Total), roll_degree(Degree).

roll_luck(fortune) :- roll_term(fortune; keeps(higher); cancelled).
roll_luck(misfortune) :- roll_term(misfortune; keeps(lower); cancelled).
marks(check_luck(Outcome, Luck)) :- rolling(check_terms(_, _, _, Outcome), _), roll_luck(Luck).
marks(check_first_die(Outcome, Number)) :- rolling(check_terms(_, _, _, Outcome), 1), roll_shows(1, Number).
marks(check_used_up(Outcome, Slug)) :- rolling(check_terms(_, _, _, Outcome), 1), roll_term(uses_up(Slug)).

%% The log

tells(1, check_keeps(Who, First, Second, Keep)) :-
    rolling(check_terms(Who, _, _, _), 1), roll_term(keeps(Keep)), roll_shows(1, First), roll_shows(2, Second).
tells(1, check_substitutes(Who, Number)) :- rolling(check_terms(Who, _, _, _), 1), roll_replaced(Number).
tells(0, check_is_secret) :- rolling(check_terms(_, _, _, Outcome), 1), circumstance(Outcome, option("secret")).
tells(1, check_luck_cancels) :- rolling(_, 1), roll_term(cancelled).

roll_sum(Who, check_sum(Label, Natural, Modifier, Total)) :-
    rolling(check_terms(Who, Statistic, _, _), _), Statistic != "flat",
    roll_total(Natural, Total), roll_term(modifier(Modifier, Label)).
roll_sum(Who, check_flat_sum(Natural)) :- rolling(check_terms(Who, "flat", _, _), _), roll_natural(Natural).
roll_line(check_told(Who, Sum, Against, Degree)) :- roll_sum(Who, Sum), roll_dc(_, Against), roll_degree(Degree).
roll_line(check_told_total(Who, Sum)) :- roll_sum(Who, Sum), roll_degree(none).

tells(2, Line) :- roll_line(Line).
cites(Line, Question) :- roll_line(Line), rolling(Question, _).
cites(Line, check_degrees) :- roll_line(Line), roll_dc(_, _).
tells(3, check_natural_shifts(Natural, Degree)) :- roll_natural(Natural), roll_term(shifted(Natural, Degree)).
tells(4, check_adjusted(Before, Words)) :- roll_natural(Natural), roll_term(changed(Natural, Before, Words)).
