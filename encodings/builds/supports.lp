% Supports: which steps of a finished plan each step rests on. Where several would do, the fewest and earliest are named.
%
% Reads    takes(Pick, Kind, Level), reaches(Batch, Name, Step), assumed(Requirement)
%          goal(Goal, Pick), given(Pick), owns(Pick, Level), met(Requirement, Level)
%          demand(Pick, Place, Requirement), fits(Pick, Kind, Requirement), exempt(Pick, Kind), looks_back(Pick)
%          batch(Batch, Level, Size, Ceiling), may_raise(Batch, Name, Condition)
%          gain(Pick, Name, Amount, Level, Condition), addition(Pick, Name, Amount, Level)
%          grant(Pick, Other, Level, Condition), opening(Pick, Kind, Level, Condition)
%          at_least(Requirement, Name, Amount), group(Requirement, Needed), member(Requirement, Part)
% Derives  earned(Pick, Level), has(Name, Amount, Level), asks(Requirement, Level)
%          rests(Node, Why, Other)
%
% A node is take(Pick, Kind, Level), raise(Batch, Name), having(Pick) or goal(Goal).

#include "growth.lp".

#defined takes/3.
#defined reaches/3.
#defined assumed/1.
#defined demand/3.
#defined fits/3.
#defined exempt/2.
#defined looks_back/1.
#defined batch/4.
#defined may_raise/3.

earned(Pick, Level) :- takes(Pick, Kind, Level).
has(Name, Step, Level) :- reaches(Batch, Name, Step), batch(Batch, Level, _, _).

%% What each step called for

calls_for(take(Pick, Kind, Level), demand(Place), Requirement, Level) :-
    takes(Pick, Kind, Level), demand(Pick, Place, Requirement), not exempt(Pick, Kind), not looks_back(Pick).
calls_for(take(Pick, Kind, Level), demand(Place), Requirement, Level - 1) :-
    takes(Pick, Kind, Level), demand(Pick, Place, Requirement), not exempt(Pick, Kind), looks_back(Pick).
calls_for(take(Pick, Kind, Level), offer, Requirement, Level) :- takes(Pick, Kind, Level), fits(Pick, Kind, Requirement).
calls_for(raise(Batch, Name), offer, Condition, Level) :-
    reaches(Batch, Name, Step), may_raise(Batch, Name, Condition), batch(Batch, Level, _, _).
asks(Requirement, Level) :- calls_for(Node, Why, Requirement, Level).

leans(Node, Why, Requirement, Level) :- calls_for(Node, Why, Requirement, Level).
Needed { leans(Node, Why, Part, Level) : member(Requirement, Part), met(Part, Level) } :-
    leans(Node, Why, Requirement, Level), group(Requirement, Needed), met(Requirement, Level), not assumed(Requirement).

wants(Node, Why, Name, Amount, Level) :-
    leans(Node, Why, Requirement, Level), at_least(Requirement, Name, Amount), not assumed(Requirement).
wants(raise(Batch, Name), lower, Name, Step - 1, Level) :- reaches(Batch, Name, Step), batch(Batch, Level, _, _).

%% Who supplied it

comes(having(Pick), Level) :- owns(Pick, Level), not owns(Pick, Level - 1).
comes(raise(Batch, Name), Level) :- reaches(Batch, Name, Step), batch(Batch, Level, _, _).

{ draws(Node, Why, Name, Held, having(Pick), Condition, Moment) } :-
    wants(Node, Why, Name, Amount, Level), gain(Pick, Name, Held, Since, Condition), Held >= Amount,
    owns(Pick, Moment), met(Condition, Moment), Since <= Moment, Moment <= Level.
{ draws(Node, Why, Name, Step, raise(Batch, Name), none, Moment) } :-
    wants(Node, Why, Name, Amount, Level), reaches(Batch, Name, Step), Step >= Amount,
    batch(Batch, Moment, _, _), Moment <= Level.
rests(Node, Why, Other) :- draws(Node, Why, _, _, Other, _, _).
leans(Node, Why, Condition, Moment) :- draws(Node, Why, _, _, _, Condition, Moment).

addend(Node, Why, Name, Level, Pick, Since, Amount) :-
    wants(Node, Why, Name, _, Level), addition(Pick, Name, Amount, Since), owns(Pick, Level), Since <= Level.
{ adds_up(Node, Why, Name, Pick) } :- addend(Node, Why, Name, _, Pick, _, Amount), Amount > 0.
rests(Node, Why, having(Pick)) :- adds_up(Node, Why, Name, Pick).

supplied(Node, Why, Name, Amount, Level) :-
    wants(Node, Why, Name, Amount, Level), draws(Node, Why, Name, Held, _, _, Moment), Held >= Amount, Moment <= Level.
supplied(Node, Why, Name, Amount, Level) :-
    wants(Node, Why, Name, Amount, Level),
    #sum {
        Part, Pick, Since : addend(Node, Why, Name, Level, Pick, Since, Part), adds_up(Node, Why, Name, Pick);
        Part, Pick, Since : addend(Node, Why, Name, Level, Pick, Since, Part), Part < 0
    } >= Amount.

%% Where a pick and a slot came from

rests(goal(Goal), origin, having(Pick)) :- goal(Goal, Pick).
rests(having(Pick), origin, take(Pick, Kind, Level)) :- comes(having(Pick), Level), takes(Pick, Kind, Level).

may_bring(Other, having(Pick), origin, Condition, Level) :-
    comes(having(Pick), Level), not given(Pick), not earned(Pick, Level),
    grant(Other, Pick, Since, Condition), owns(Other, Level), Since <= Level, met(Condition, Level).
may_bring(Other, take(Pick, Kind, Level), choice, Condition, Level) :-
    takes(Pick, Kind, Level), opening(Other, Kind, Since, Condition), owns(Other, Level), Since <= Level, met(Condition, Level).
1 { brings(Other, Node, Why, Condition, Level) : may_bring(Other, Node, Why, Condition, Level) } 1 :- may_bring(_, Node, Why, _, _).
rests(Node, Why, having(Other)) :- brings(Other, Node, Why, _, _).
leans(Node, Why, Condition, Level) :- brings(_, Node, Why, Condition, Level).

%% The simplest account

stands_on(Node, Other) :- rests(Node, _, Other).
stands_on(Node, Further) :- stands_on(Node, Other), rests(Other, _, Further).
is_there(having(Pick)) :- given(Pick).

#minimize {
    1@4, Node, Why, Name : wants(Node, Why, Name, Amount, Level), not supplied(Node, Why, Name, Amount, Level);
    1@3, Node : stands_on(Node, Node);
    1@2, Node, Why, Other : rests(Node, Why, Other), not is_there(Other);
    Level@1, Node, Why, Other : rests(Node, Why, Other), comes(Other, Level)
}.

#show rests/3.
