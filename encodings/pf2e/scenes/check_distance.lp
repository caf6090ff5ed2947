% The distance between the two creatures of a check. It is a step of its own, since most checks need no geometry.
%
% Reads    happens(check_is_measured(Who, Other, Outcome))
% Derives  the mark circumstance(Outcome, distance(Feet)), unless the caller has given one
%          measures(Who, Other), for the library

#include "../../scenes/grid/distance.lp".

measures(Who, Other) :- happens(check_is_measured(Who, Other, _)).
marks(circumstance(Outcome, distance(Feet))) :-
    happens(check_is_measured(Who, Other, Outcome)), distance(Who, Other, Feet), not circumstance(Outcome, distance(_)).
