% Checks: the windows around a roll, and the result that stands. `check_rolls.lp` has the roll itself.
%
% Reads    happens(check(Who, Statistic, Against, Outcome))    Against is dc(N), dc_of(Other, Statistic),
%                                                              opposed(Other, N) or none
%          check_came_to(Outcome, Try, Natural, Total, Degree) marked by the roll
%          rerolled(Outcome, Natural)                          a response leaves this in the state
%          late_circumstance(Outcome, What)                    the same, for what it adds to the roll
% Derives  the marks degree(Outcome, Degree), check_total(Outcome, Total), natural(Outcome, Natural); then Outcome
%
% A file that reacts to `check` with a happening of its own gives it an order below 45.

then(50, window(will_roll(Who, Outcome))) :- happens(check(Who, _, _, Outcome)).
then(60, check_rolls(Who, Statistic, Against, Outcome, 1)) :- happens(check(Who, Statistic, Against, Outcome)).
then(70, window(rolled(Who, Outcome))) :- happens(check(Who, _, _, Outcome)).
marks(check_made(Outcome, Who, Statistic, Against)) :- happens(check(Who, Statistic, Against, Outcome)).
then(80, check_stands(Outcome, 1)) :- happens(check(_, _, _, Outcome)).

check_opponent(Other) :- happens(check(_, _, dc_of(Other, _), _)).
check_opponent(Other) :- happens(check(_, _, opposed(Other, _), _)).
then(45, check_is_measured(Who, Other, Outcome)) :-
    happens(check(Who, _, _, Outcome)), check_opponent(Other), at(Who, _), at(Other, _).
