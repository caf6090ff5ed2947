% A plan: picks in slots, level by level, that reach every goal as early as can be, with the fewest picks.
%
% Reads    slot(Kind, Level), compulsory(Kind, Level), roomy(Kind), opened(Kind, Level)
%          pick(Pick, Level, Most, Cost), fits(Pick, Kind, Requirement), exempt(Pick, Kind)
%          demand(Pick, Place, Requirement), looks_back(Pick), once_a_level(Pick, Label)
%          excluded(Pick), unusual(Pick), stand_in(Pick), assumable(Requirement)
%          goal(Goal, Pick), deadline(Level)
%          elective(Requirement)                       it is the player's own to choose
%          deferred(Requirement)                       what could meet it is not among the picks yet
%          earlier_route(Route, Pick)                  only when asking for an alternative
%          relaxable(Rule)                             only when asking why there is no plan
%          batch(Batch, Level, Size, Ceiling), batch_cost(Batch, Cost), raises(Batch, Name)
%          moment(Level), ahead(Level), owns(Pick, Level), met(Requirement, Level)
% Derives  takes(Pick, Kind, Level), earned(Pick, Level)
%          assumed(Requirement), supposed(Requirement), relaxed(Rule)
%          asks(Requirement, Level), met(Requirement, Level)
%          done(Level)

#include "growth.lp".
#include "raises.lp".

#defined slot/2.
#defined compulsory/2.
#defined roomy/1.
#defined fits/3.
#defined exempt/2.
#defined demand/3.
#defined looks_back/1.
#defined once_a_level/2.
#defined excluded/1.
#defined unusual/1.
#defined stand_in/1.
#defined assumable/1.
#defined elective/1.
#defined deferred/1.
#defined earlier_route/2.
#defined relaxable/1.
#defined batch_cost/2.

{ relaxed(Rule) } :- relaxable(Rule).
{ assumed(Requirement) } :- assumable(Requirement).

{ supposed(Requirement) } :- deferred(Requirement).
% It may come at any level, for something earlier may forbid it.
{ met(Requirement, Level) } :- asks(Requirement, Level), supposed(Requirement).

%% Choices

available(Kind, Level) :- slot(Kind, Level), ahead(Level).
available(Kind, Level) :- opened(Kind, Level).

in_reach(Pick, Level) :- pick(Pick, Lowest, Most, Cost), ahead(Level), Lowest <= Level.
in_reach(Pick, Level) :- pick(Pick, Lowest, Most, Cost), ahead(Level), relaxed(level(Pick)).

asks(Requirement, Level) :- fits(Pick, Kind, Requirement), ahead(Level).
suits(Pick, Kind, Level) :- fits(Pick, Kind, Requirement), available(Kind, Level), met(Requirement, Level).
suits(Pick, "any", Level) :- ahead(Level), relaxed(slot(Pick)).

{ takes(Pick, Kind, Level) } :- suits(Pick, Kind, Level), in_reach(Pick, Level).
{ takes(Pick, Kind, Level) } :- suits(Pick, Kind, Level), exempt(Pick, Kind).

%% What makes a choice legal

judged_at(Pick, Level, Level) :- pick(Pick, _, _, _), ahead(Level), not looks_back(Pick).
judged_at(Pick, Level, Level - 1) :- looks_back(Pick), ahead(Level).
asks(Requirement, Moment) :- demand(Pick, Place, Requirement), judged_at(Pick, Level, Moment).
cleared(Pick, Place, Level) :- demand(Pick, Place, Requirement), judged_at(Pick, Level, Moment), met(Requirement, Moment).
cleared(Pick, Place, Level) :- ahead(Level), relaxed(demand(Pick, Place)).

earned(Pick, Level) :- takes(Pick, Kind, Level), cleared(Pick, Place, Level) : demand(Pick, Place, _).
earned(Pick, Level) :- takes(Pick, Kind, Level), exempt(Pick, Kind).
:- takes(Pick, Kind, Level), not earned(Pick, Level).

:- available(Kind, Level), not roomy(Kind), #count { Pick : takes(Pick, Kind, Level) } > 1, not relaxed(room(Kind)).
:- pick(Pick, Lowest, Most, Cost), #count { Kind, Level : takes(Pick, Kind, Level) } > Most.
:- pick(Pick, Lowest, 1, Cost), Cost > 0, takes(Pick, Kind, Level), owns(Pick, Level - 1).
:- once_a_level(_, Label), ahead(Level), #count { Pick : takes(Pick, Kind, Level), once_a_level(Pick, Label) } > 1.
:- excluded(Pick), takes(Pick, Kind, Level), not relaxed(excluded(Pick)).
:- compulsory(Kind, Level), ahead(Level), not done(Level - 1), not takes(_, Kind, Level).

%% The goals

reached(Goal, Level) :- goal(Goal, Pick), owns(Pick, Level).
reached(Goal, Level) :- goal(Goal, Pick), moment(Level), relaxed(goal(Goal)).
done(Level) :- moment(Level), reached(Goal, Level) : goal(Goal, _).
:- not done(_).
:- deadline(Level), moment(Level), not done(Level), not relaxed(deadline).

taken(Pick) :- takes(Pick, Kind, Level).
:- earlier_route(Route, _), taken(Pick) : earlier_route(Route, Pick).

% Charging for a pick wherever it lands makes the least cost far easier to prove.
charged(Pick, once) :- taken(Pick), pick(Pick, Lowest, 1, Cost).
charged(Pick, (Kind, Level)) :- takes(Pick, Kind, Level), pick(Pick, Lowest, Most, Cost), Most > 1.

#minimize {
    1@6, Requirement : assumed(Requirement), not elective(Requirement);
    1@5, Level : moment(Level), not done(Level);
    Cost@4, Pick, Occasion : charged(Pick, Occasion), pick(Pick, Lowest, Most, Cost);
    Cost@4, Batch, Name : raises(Batch, Name), batch_cost(Batch, Cost);
    1@3, Pick, Level : takes(Pick, Kind, Level), stand_in(Pick);
    1@3, Requirement : supposed(Requirement);
    1@2, Pick : takes(Pick, Kind, Level), unusual(Pick);
    1@1, Requirement : assumed(Requirement);
    1@1, Pick, Kind, Level : takes(Pick, Kind, Level);
    1@1, Batch, Name : raises(Batch, Name);
    1@0, Pick, Level : taken(Pick), moment(Level), not owns(Pick, Level);
    Level@0, Batch, Name : raises(Batch, Name), batch(Batch, Level, Size, Ceiling)
}.

#show takes/3.
#show assumed/1.
#show supposed/1.
#show done/1.
