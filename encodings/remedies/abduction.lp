% Abduction: the changes under which one line gets, or loses, the verdict "applies". A search assumes one outcome.
%
% Reads    goal(Line)
%          gate(Line, Place, Condition, Verdict), stopped(Line, Place)
%          counts(Line)
% Derives  clears(Place)                               the goal passes its gates as far as this one
%          succeeds(Line)

#include "../core/evaluation.lp".
#include "inputs.lp".
#include "changes.lp".

clears(Place) :- goal(Line), gate(Line, Place, Condition, Verdict), not stopped(Line, Earlier) : Earlier = 1..Place.
succeeds(Line) :- goal(Line), counts(Line).
