% Contests: which of several modifiers of one type count, by the game's table of bonus types.
%
% Reads    stacking(Type, Sign, Policy)                the table; Sign is bonus or penalty
%          first_wins_ties(Type)                       otherwise the last does
%          group(Group, Type, Size)                    the modifiers of one type in one pool of a statistic
%          rival(Line, Group, Place)                   places count from 1
%          cause(Line, Cause), forced(Line)
%          offers(Line, Value), stopped(Line, Place)
%          ratio(Value, Numerator, Denominator), unfit(Value, Code)
% Derives  operand(Value)
%          counts(Line)
%          outstacked(Line, Winner)
%
% Policies: all             every one counts
%           best            the highest bonus counts, and the lowest penalty
%           best_per_cause  the same, among those that share a cause
%           one             only the highest counts, bonus or penalty

#defined group/3.
#defined cause/2.
#defined forced/1.
#defined first_wins_ties/1.

%% The contest that each modifier would enter with each sign

policy(Line, Group, Sign, Policy) :- rival(Line, Group, Place), group(Group, Type, Size), stacking(Type, Sign, Policy).

aim(bonus, highest).
aim(penalty, lowest).

would_enter(Line, Sign, contest(Group, Aim, any)) :- policy(Line, Group, Sign, best), aim(Sign, Aim).
would_enter(Line, Sign, contest(Group, highest, any)) :- policy(Line, Group, Sign, one).
would_enter(Line, Sign, contest(Group, Aim, Cause)) :-
    policy(Line, Group, Sign, best_per_cause), aim(Sign, Aim), cause(Line, Cause).
% A modifier that names no cause shares it with nothing.
would_enter(Line, Sign, contest(Group, Aim, Line)) :-
    policy(Line, Group, Sign, best_per_cause), aim(Sign, Aim), not cause(Line, _).
contest_of(Group, contest(Group, Aim, Cause)) :- would_enter(Line, Sign, contest(Group, Aim, Cause)).

%% The contest that it does enter. Zero is a bonus.

bids(Line, Value) :- offers(Line, Value), rival(Line, Group, Place).
operand(Value) :- bids(Line, Value).
signed(Line, bonus) :- bids(Line, Value), ratio(Value, Numerator, Denominator), Numerator >= 0.
signed(Line, penalty) :- bids(Line, Value), ratio(Value, Numerator, Denominator), Numerator < 0.

% An amount that is no number goes straight into the sum, and spoils it openly.
unopposed(Line) :- bids(Line, Value), unfit(Value, Code).
unopposed(Line) :- signed(Line, Sign), policy(Line, Group, Sign, all).
enters(Line, Contest) :- signed(Line, Sign), would_enter(Line, Sign, Contest).
enters(Line, nothing) :- unopposed(Line).
enters(Line, nothing) :- stopped(Line, Gate), rival(Line, Group, Place).

%% Each contest is a fold over its group: the leader so far meets the next entrant

% Inputs are joined ahead of the loop. On it, the grounder might join by Place alone, across all contests.
seat(Contest, Place, Line) :- contest_of(Group, Contest), rival(Line, Group, Place).
last_seat(Contest, Size) :- contest_of(Group, Contest), group(Group, Type, Size).

leads(Contest, 0, nobody) :- last_seat(Contest, Size).
meets(Contest, Place, Leader, Line, Entered) :-
    leads(Contest, Place - 1, Leader), seat(Contest, Place, Line), enters(Line, Entered).

leads(Contest, Place, Leader) :- meets(Contest, Place, Leader, Line, Entered), Entered != Contest.
leads(Contest, Place, Line) :- meets(Contest, Place, nobody, Line, Contest).

margin(Contest, Place, Leader, Line, Numerator * LeaderDenominator - LeaderNumerator * Denominator) :-
    meets(Contest, Place, Leader, Line, Contest), not forced(Leader), not forced(Line),
    bids(Leader, LeaderValue), ratio(LeaderValue, LeaderNumerator, LeaderDenominator),
    bids(Line, Value), ratio(Value, Numerator, Denominator).

% The challenger needs this much of an edge, in the direction of the contest, to take the lead.
edge(contest(Group, Aim, Cause), Direction, 1) :-
    contest_of(Group, contest(Group, Aim, Cause)), direction(Aim, Direction), group(Group, Type, Size),
    first_wins_ties(Type).
edge(contest(Group, Aim, Cause), Direction, 0) :-
    contest_of(Group, contest(Group, Aim, Cause)), direction(Aim, Direction), group(Group, Type, Size),
    not first_wins_ties(Type).
direction(highest, 1).
direction(lowest, -1).

leads(Contest, Place, Line) :-
    margin(Contest, Place, Leader, Line, Margin), edge(Contest, Direction, Edge), Margin * Direction >= Edge.
leads(Contest, Place, Leader) :-
    margin(Contest, Place, Leader, Line, Margin), edge(Contest, Direction, Edge), Margin * Direction < Edge.
leads(Contest, Place, Line) :- meets(Contest, Place, Leader, Line, Contest), forced(Line).
leads(Contest, Place, Leader) :- meets(Contest, Place, Leader, Line, Contest), forced(Leader), not forced(Line).

%% Outcomes

wins(Winner, Contest) :- last_seat(Contest, Size), leads(Contest, Size, Winner).

counts(Line) :- unopposed(Line).
counts(Line) :- enters(Line, Contest), wins(Line, Contest).
outstacked(Line, Winner) :- enters(Line, Contest), wins(Winner, Contest), Winner != Line.
