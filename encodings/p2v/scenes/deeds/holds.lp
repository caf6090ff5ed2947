% A grab ends as soon as no enemy has the creature in reach.
%
% Reads    happens(arrives(Who)), happens(falls_helpless(Who)), happens(died(Who)), beyond_reach(Who, Other)
% Derives  the happening loses(Who, "grabbed"), and for its libraries asks_reach(Who, Other)

#include "reach.lp".

then(80, tests_holds) :- happens(arrives(_)), effect(_, "grabbed", _, _).
then(80, tests_holds) :- happens(falls_helpless(_)), effect(_, "grabbed", _, _).
then(80, tests_holds) :- happens(died(_)), effect(_, "grabbed", _, _).

are_allies(Who, Other) :- happens(tests_holds), side(Who, Side), side(Other, Side).
asks_reach(Enemy, Who) :-
    happens(tests_holds), effect(Who, "grabbed", _, _), hp(Enemy, Points), Points > 0, Enemy != Who,
    not are_allies(Who, Enemy).
then(10, loses(Who, "grabbed")) :-
    happens(tests_holds), effect(Who, "grabbed", _, _), beyond_reach(Enemy, Who) : asks_reach(Enemy, Who).
