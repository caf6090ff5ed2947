% Verdicts: met, unmet or ask, for each demand and each feat.
%
% Reads    judged(Feat, Viewpoint)
%          demand(Feat, Place, Requirement), waived(Feat, Place)
%          met(Requirement, Viewpoint), possible(Requirement, Viewpoint)
% Derives  asks(Requirement, Viewpoint)
%          outcome(Feat, Place, Verdict)
%          verdict(Feat, Verdict)

#include "standing.lp".

#defined judged/2.
#defined demand/3.
#defined waived/2.

asks(Requirement, Viewpoint) :- judged(Feat, Viewpoint), demand(Feat, Place, Requirement).

outcome(Feat, Place, "met") :- judged(Feat, Viewpoint), demand(Feat, Place, Requirement), met(Requirement, Viewpoint).
outcome(Feat, Place, "met") :- waived(Feat, Place).
outcome(Feat, Place, "unmet") :-
    judged(Feat, Viewpoint), demand(Feat, Place, Requirement),
    not possible(Requirement, Viewpoint), not waived(Feat, Place).
outcome(Feat, Place, "ask") :-
    demand(Feat, Place, Requirement), not outcome(Feat, Place, "met"), not outcome(Feat, Place, "unmet").

verdict(Feat, "unmet") :- outcome(Feat, Place, "unmet").
verdict(Feat, "ask") :- outcome(Feat, Place, "ask"), not verdict(Feat, "unmet").
verdict(Feat, "met") :- judged(Feat, Viewpoint), not outcome(Feat, _, "unmet"), not outcome(Feat, _, "ask").

#show outcome/3.
#show verdict/2.
