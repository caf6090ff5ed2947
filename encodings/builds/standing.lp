% Standing: what a character surely has from each viewpoint, and what it may have.
%
% Reads    viewpoint(Viewpoint, Level)
%          overlooks(Viewpoint, Holding)               a feat cannot meet its own prerequisite
%          gain(Holding, Name, Amount, Level, Condition)
%          hinted(Holding, Name, Amount, Level)        a gain that only prose speaks of
%          addition(Holding, Name, Amount, Level)
%          hinted_addition(Holding, Name, Amount, Level)
%          unsettled(Name)                             the file cannot prove it absent
%          at_least(Requirement, Name, Amount), group(Requirement, Needed), member(Requirement, Part)
%          lacks(Requirement, Part), story(Requirement)
%          asks(Requirement, Viewpoint), met(Requirement, Viewpoint)
%          may_have(Name, Amount, Viewpoint)
% Derives  has(Name, Amount, Viewpoint)
%          may_have(Name, Amount, Viewpoint)
%          asks(Requirement, Viewpoint), met(Requirement, Viewpoint)
%          possible(Requirement, Viewpoint)
%          supplies(Holding, Requirement, Viewpoint)
%          too_late(Holding, Level, Requirement, Viewpoint)

#include "requirements.lp".

#defined viewpoint/2.
#defined overlooks/2.
#defined gain/5.
#defined hinted/4.
#defined addition/4.
#defined hinted_addition/4.
#defined unsettled/1.
#defined lacks/2.
#defined story/1.

wants(Name, Viewpoint) :- asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount).

% Only gains that something asks about are looked at.
sees(Holding, Name, Amount, Condition, Viewpoint) :-
    wants(Name, Viewpoint), gain(Holding, Name, Amount, Since, Condition),
    viewpoint(Viewpoint, Level), Since <= Level, not overlooks(Viewpoint, Holding).
asks(Condition, Viewpoint) :- sees(Holding, Name, Amount, Condition, Viewpoint).
gives(Holding, Name, Amount, Viewpoint) :- sees(Holding, Name, Amount, Condition, Viewpoint), met(Condition, Viewpoint).
has(Name, Amount, Viewpoint) :- gives(Holding, Name, Amount, Viewpoint).

adds(Holding, Name, Amount, Since, Viewpoint) :-
    wants(Name, Viewpoint), addition(Holding, Name, Amount, Since),
    viewpoint(Viewpoint, Level), Since <= Level, not overlooks(Viewpoint, Holding).
has(Name, Sum, Viewpoint) :-
    adds(_, Name, _, _, Viewpoint), Sum = #sum { Amount, Holding, Since : adds(Holding, Name, Amount, Since, Viewpoint) }.

%% Doubt

may_have(Name, Amount, Viewpoint) :-
    wants(Name, Viewpoint), hinted(Holding, Name, Amount, Since),
    viewpoint(Viewpoint, Level), Since <= Level, not overlooks(Viewpoint, Holding).
may_have(Name, Amount, Viewpoint) :- sees(Holding, Name, Amount, Condition, Viewpoint), possible(Condition, Viewpoint).

may_add(Holding, Name, Amount, Since, Viewpoint) :- adds(Holding, Name, Amount, Since, Viewpoint).
may_add(Holding, Name, Amount, Since, Viewpoint) :-
    wants(Name, Viewpoint), hinted_addition(Holding, Name, Amount, Since),
    viewpoint(Viewpoint, Level), Since <= Level, not overlooks(Viewpoint, Holding).
may_have(Name, Sum, Viewpoint) :-
    may_add(_, Name, _, _, Viewpoint),
    Sum = #sum { Amount, Holding, Since : may_add(Holding, Name, Amount, Since, Viewpoint) }.

possible(Requirement, Viewpoint) :- met(Requirement, Viewpoint).
possible(Requirement, Viewpoint) :- asks(Requirement, Viewpoint), story(Requirement).
possible(Requirement, Viewpoint) :- asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount), unsettled(Name).
possible(Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount), may_have(Name, Held, Viewpoint), Held >= Amount.
possible(Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), group(Requirement, Needed),
    #count { Part : member(Requirement, Part), possible(Part, Viewpoint) } >= Needed.

% The conditions of gains never ask for a lack, so this is no loop.
asks(Part, Viewpoint) :- asks(Requirement, Viewpoint), lacks(Requirement, Part).
met(Requirement, Viewpoint) :- asks(Requirement, Viewpoint), lacks(Requirement, Part), not possible(Part, Viewpoint).
possible(Requirement, Viewpoint) :- asks(Requirement, Viewpoint), lacks(Requirement, Part), not met(Part, Viewpoint).

%% For proofs

supplies(Holding, Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount),
    gives(Holding, Name, Held, Viewpoint), Held >= Amount.
supplies(Holding, Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount), adds(Holding, Name, Held, _, Viewpoint), Held > 0.
too_late(Holding, Since, Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount), not met(Requirement, Viewpoint),
    gain(Holding, Name, Held, Since, Condition), Held >= Amount, viewpoint(Viewpoint, Level), Since > Level.

#show met/2.
#show possible/2.
#show has/3.
#show supplies/3.
#show too_late/4.
