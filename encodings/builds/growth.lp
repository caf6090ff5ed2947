% Growth: what a character has at each level of a plan, given what it takes.
%
% Reads    start(Level), horizon(Level), given(Pick), takes(Pick, Kind, Level)
%          earned(Pick, Level)                         it was taken, and its demands were met
%          gain(Pick, Name, Amount, Level, Condition), addition(Pick, Name, Amount, Level)
%          grant(Pick, Other, Level, Condition), opening(Pick, Kind, Level, Condition)
%          at_least(Requirement, Name, Amount), lacks(Requirement, Part), assumed(Requirement)
%          current(Requirement)                        a lack that also counts what the same level brings
%          asks(Requirement, Level), met(Requirement, Level)
% Derives  moment(Level), ahead(Level)
%          owns(Pick, Level), opened(Kind, Level)
%          gives(Name, Amount, Level), has(Name, Amount, Level)
%          asks(Requirement, Level), met(Requirement, Level)

#include "requirements.lp".

#defined given/1.
#defined gain/5.
#defined addition/4.
#defined grant/4.
#defined opening/4.
#defined lacks/2.
#defined current/1.

moment(Start..Horizon) :- start(Start), horizon(Horizon).
ahead(Level) :- moment(Level), not start(Level).

owns(Pick, Start) :- given(Pick), start(Start).
owns(Pick, Level) :- earned(Pick, Level).
owns(Pick, Level + 1) :- owns(Pick, Level), moment(Level + 1).

% All of this is positive recursion, so no pick can be the reason for its own prerequisite.
asks(Condition, Level) :- grant(Pick, Other, Since, Condition), ahead(Level).
owns(Other, Level) :-
    grant(Pick, Other, Since, Condition), owns(Pick, Level), ahead(Level), Since <= Level, met(Condition, Level).

asks(Condition, Level) :- gain(Pick, Name, Amount, Since, Condition), moment(Level).
gives(Name, Amount, Level) :-
    gain(Pick, Name, Amount, Since, Condition), owns(Pick, Level), Since <= Level, met(Condition, Level).
has(Name, Amount, Level) :- gives(Name, Amount, Level).
has(Name, Amount, Level + 1) :- has(Name, Amount, Level), moment(Level + 1).
has(Name, Needed, Level) :-
    at_least(_, Name, Needed), addition(_, Name, _, _), moment(Level),
    #sum { Amount, Pick, Since : addition(Pick, Name, Amount, Since), owns(Pick, Level), Since <= Level } >= Needed.

% A choice is made once: when its pick arrives, or at its own level if that is later.
arrives(Pick, Level) :- owns(Pick, Level), ahead(Level), not owns(Pick, Level - 1).
arrives(Pick, 1) :- given(Pick), start(0).
arrives(Pick, Level) :- earned(Pick, Level), takes(Pick, Kind, Level).
asks(Condition, Level) :- opening(Pick, Kind, Since, Condition), ahead(Level).
opened(Kind, Level) :- opening(Pick, Kind, Since, Condition), arrives(Pick, Level), Since <= Level, met(Condition, Level).
opened(Kind, Level) :- opening(Pick, Kind, Level, Condition), owns(Pick, Level), ahead(Level), met(Condition, Level).

% A lack is judged on the level before, or whatever gives what it forbids would rule itself out.
lack_judged_at(Requirement, Part, Level, Level - 1) :-
    asks(Requirement, Level), lacks(Requirement, Part), not current(Requirement).
lack_judged_at(Requirement, Part, Level, Level) :- asks(Requirement, Level), lacks(Requirement, Part), current(Requirement).
asks(Part, Moment) :- lack_judged_at(Requirement, Part, Level, Moment), moment(Moment).
met(Requirement, Level) :- lack_judged_at(Requirement, Part, Level, Moment), not met(Part, Moment).
met(Requirement, Level) :- asks(Requirement, Level), assumed(Requirement).
