% Eligibility: what a level offers, and which of the rest are one step away.
%
% Reads    ladder(Name, Final), ceiling(Level, Step), viewpoint(Viewpoint, Level)
%          judged(Feat, Viewpoint), demand(Feat, Place, Requirement), outcome(Feat, Place, Verdict)
%          verdict(Feat, Verdict), offers(Feat, Name)
%          raisable(Name, Step)                        by one increase or boost
%          at_least(Requirement, Name, Amount), group(Requirement, Needed), member(Requirement, Part)
%          asks(Requirement, Viewpoint), possible(Requirement, Viewpoint), has(Name, Amount, Viewpoint)
% Derives  has(Name, Amount, Viewpoint)
%          one_step(Feat, Requirement)

#include "verdicts.lp".

#defined ladder/2.
#defined ceiling/2.
#defined offers/2.
#defined raisable/2.

% The file may not say when a rank was reached, so it counts from the first level at which it could have been.
has(Name, Step, Viewpoint) :-
    ladder(Name, Final), Step = 0..Final, viewpoint(Viewpoint, Level), ceiling(Level, Ceiling), Step <= Ceiling.

missing(Requirement, Viewpoint) :- asks(Requirement, Viewpoint), not possible(Requirement, Viewpoint).

% A step is named by the simple requirement that it would meet.
step(Requirement, Viewpoint) :-
    missing(Requirement, Viewpoint), at_least(Requirement, Name, 1), offers(Feat, Name), not verdict(Feat, "unmet").
step(Requirement, Viewpoint) :-
    missing(Requirement, Viewpoint), at_least(Requirement, Name, Amount),
    raisable(Name, Highest), Amount <= Highest, has(Name, Amount - 1, Viewpoint).

mended_by(Step, Step, Viewpoint) :- step(Step, Viewpoint).
mended_by(Requirement, Step, Viewpoint) :-
    missing(Requirement, Viewpoint), group(Requirement, Needed), member(Requirement, Part), mended_by(Part, Step, Viewpoint),
    #count {
        Other : member(Requirement, Other), possible(Other, Viewpoint);
        Other : member(Requirement, Other), mended_by(Other, Step, Viewpoint)
    } >= Needed.

one_step(Feat, Step) :-
    judged(Feat, Viewpoint), outcome(Feat, Place, "unmet"), demand(Feat, Place, Requirement),
    mended_by(Requirement, Step, Viewpoint),
    mended_by(Other, Step, Viewpoint) : outcome(Feat, OtherPlace, "unmet"), demand(Feat, OtherPlace, Other).

#show one_step/2.
