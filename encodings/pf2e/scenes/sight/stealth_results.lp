% What the degrees of Hide, Sneak, Seek and Point Out do to detection (Player Core, pp. 417 and 419).
%
% Reads    happens(contest_ends(Action, Who)), contest_degree(Action, Who, Other, Degree)
%          was_perceived(Observer, Target, State, Best)   before the roll, and the best rank that its senses allow
% Derives  becomes(Observer, Target, State, Basis), is_exposed(Observer, Target)

#include "settling.lp".

contest_won(Other) :-
    happens(contest_ends(Action, Who)), contest_degree(Action, Who, Other, ("success"; "critical-success")).
contest_lost(Other) :- happens(contest_ends(Action, Who)), contender(Action, Who, Other), not contest_won(Other).

becomes(Other, Who, "hidden", stealth) :- happens(contest_ends("hide", Who)), contest_won(Other).
tells(20, still_perceived(Who, "observed", Other)) :- happens(contest_ends("hide", Who)), contest_lost(Other).

% To be undetected does not make a creature noticed.
becomes(Other, Who, "undetected", stealth) :-
    happens(contest_ends("sneak", Who)), contest_won(Other), not was_perceived(Other, Who, "unnoticed", _).
becomes(Other, Who, "unnoticed", stealth) :-
    happens(contest_ends("sneak", Who)), contest_won(Other), was_perceived(Other, Who, "unnoticed", _).
becomes(Other, Who, "hidden", stealth) :-
    happens(contest_ends("sneak", Who)), contest_degree("sneak", Who, Other, "failure").
is_found(Other, Who) :- happens(contest_ends("sneak", Who)), contest_degree("sneak", Who, Other, "critical-failure").

is_found(Who, Other) :- happens(contest_ends("seek", Who)), contest_degree("seek", Who, Other, "critical-success").
is_found(Who, Other) :- happens(contest_ends("seek", Who)), contest_won(Other), was_perceived(Who, Other, "hidden", _).
is_found(Who, Other) :- happens(contest_ends("seek", Who)), contest_won(Other), was_perceived(Who, Other, _, 3).
becomes(Who, Other, "hidden", stealth) :-
    happens(contest_ends("seek", Who)), contest_won(Other), not is_found(Who, Other).
tells(20, still_perceived(Other, State, Who)) :-
    happens(contest_ends("seek", Who)), contest_lost(Other), was_perceived(Who, Other, State, _).

becomes(Ally, Target, "hidden", told) :- happens(contest_ends("point-out", Ally)), contest_won(Target).
tells(20, misunderstands(Ally, Target)) :- happens(contest_ends("point-out", Ally)), contest_lost(Target).

% "Observed" is kept too, to outweigh a condition. The senses still set their limit.
sets(detection(Observer, Target), "observed"; detection_basis(Observer, Target), stealth) :-
    happens(contest_ends(_, _)), is_found(Observer, Target).
then(10, is_looked_at(Observer, Target)) :- happens(contest_ends(_, _)), is_found(Observer, Target).
tells(10, now_perceived(Target, State, Observer)) :- happens(contest_ends(_, _)), becomes(Observer, Target, State, _).
