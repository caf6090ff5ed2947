% The result of a check, once no response can change it.
%
% Reads    happens(check_stands(Outcome, Try)), and what `checks.lp` lists
% Derives  the marks degree(Outcome, Degree), check_total(Outcome, Total), natural(Outcome, Natural); then Outcome

check_is_rerolled :- happens(check_stands(Outcome, 1)), rerolled(Outcome, _).
then(1, check_rolls(Who, Statistic, Against, Outcome, 2)) :-
    happens(check_stands(Outcome, 1)), check_is_rerolled, check_made(Outcome, Who, Statistic, Against).
tells(1, check_again) :- check_is_rerolled.
then(2, check_stands(Outcome, 2)) :- happens(check_stands(Outcome, 1)), check_is_rerolled.

check_final(Outcome, Natural, Total, Degree) :-
    happens(check_stands(Outcome, Try)), not check_is_rerolled, check_came_to(Outcome, Try, Natural, Total, Degree).
marks(natural(Outcome, Natural)) :- check_final(Outcome, Natural, _, _).
marks(check_total(Outcome, Total)) :- check_final(Outcome, _, Total, _).
marks(degree(Outcome, Degree)) :- check_final(Outcome, _, _, Degree), Degree != none.

% The flat check to target a hidden creature comes first, but the event is about the roll that follows it.
check_is_minor :- check_final(Outcome, _, _, _), circumstance(Outcome, preliminary).
check_is_minor :- check_final(Outcome, _, _, _), check_made(Outcome, _, "flat", _), first_action_taken.
reports(degree, Degree) :- check_final(_, _, _, Degree), Degree != none, not check_is_minor.
reports(total, Total) :- check_final(_, _, Total, _), not check_is_minor.

ends(rerolled(Outcome); luck_of(Outcome)) :- check_final(Outcome, _, _, _).
ends(late_circumstance(Outcome, What)) :- check_final(Outcome, _, _, _), late_circumstance(Outcome, What).
then(1, loses(Who, Slug)) :-
    check_final(Outcome, _, _, _), check_made(Outcome, Who, _, _), check_used_up(Outcome, Slug),
    effect(Who, Slug, _, _).
then(2, Outcome) :- check_final(Outcome, _, _, _).
