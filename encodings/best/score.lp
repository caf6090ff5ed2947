% Score: the total that is searched for, in halves, which the average of a die needs.
%
% Reads    addend(Index, Line, Type, Pool, Amount)     in the order of the statistic's lines
%          overriding(Index)                           it wins its contest whatever its size
%          dice(Index, Line, Number, Faces)
%          dealt_if(Index, Condition)                  otherwise it adds nothing, even if it wins
%          stacking(Type, Sign, Policy), first_wins_ties(Type)
%          eligible(Line), holds(Condition), fails(Condition), value(Expression, Value)
%          ratio(Value, Numerator, Denominator), unfit(Value, Code)
% Derives  operand(Value)
%          scores(Part, Halves)

#defined addend/5.
#defined overriding/1.
#defined dice/4.
#defined dealt_if/2.

%% What each line puts forward

tenders(Index, Value) :- addend(Index, Line, Type, Pool, Amount), eligible(Line), value(Amount, Value).
operand(Value) :- tenders(Index, Value).
halves(Index, 2 * Numerator / Denominator) :- tenders(Index, Value), ratio(Value, Numerator, Denominator).

% A total that is no number cannot be the highest.
:- tenders(Index, Value), unfit(Value, Code).

has_sign(Index, bonus, Halves) :- halves(Index, Halves), Halves >= 0.
has_sign(Index, penalty, Halves) :- halves(Index, Halves), Halves < 0.
falls_under(Index, Policy, Sign, (Type, Pool), Halves) :-
    has_sign(Index, Sign, Halves), addend(Index, Line, Type, Pool, Amount), stacking(Type, Sign, Policy).

wasted(Index) :- dealt_if(Index, Condition), fails(Condition).

scores(line(Index), Halves) :- falls_under(Index, all, Sign, Group, Halves), not wasted(Index).

%% Contests. A race is (Group, Direction), and a strength is an amount in that direction.

runs(Index, (Group, 1), Halves) :- falls_under(Index, best, bonus, Group, Halves).
runs(Index, (Group, -1), -Halves) :- falls_under(Index, best, penalty, Group, Halves).
runs(Index, (Group, 1), Halves) :- falls_under(Index, one, Sign, Group, Halves).

overridden(Index, Race) :- runs(Index, Race, Strength), runs(Other, Race, _), overriding(Other), not overriding(Index).
overridden(Index, Race) :- runs(Index, Race, Strength), runs(Other, Race, _), overriding(Other), Other > Index.
contends(Index, Race, Strength) :- runs(Index, Race, Strength), not overridden(Index, Race).

% A race has few strengths, however many run in it, so it is scored by strength and not by runner.
reached(Race, Strength) :- contends(Index, Race, Strength).
surpassed(Race, Strength) :- reached(Race, Strength), reached(Race, Greater), Greater > Strength.

loses_tie(Index) :-
    wasted(Index), contends(Index, Race, Strength), contends(Other, Race, Strength),
    Race = ((Type, Pool), Direction), Other < Index, first_wins_ties(Type).
loses_tie(Index) :-
    wasted(Index), contends(Index, Race, Strength), contends(Other, Race, Strength),
    Race = ((Type, Pool), Direction), Other > Index, not first_wins_ties(Type).
won_in_vain(Race, Strength) :- wasted(Index), contends(Index, Race, Strength), not loses_tie(Index).

scores(race(Group, Direction), Direction * Strength) :-
    reached((Group, Direction), Strength),
    not surpassed((Group, Direction), Strength), not won_in_vain((Group, Direction), Strength).

%% Dice

scores(dice(Index), Count * (Sides + 1)) :-
    dice(Index, Line, Number, Faces), eligible(Line), dealt_if(Index, Condition), holds(Condition),
    value(Number, Count), Count <= largest_numerator, value(Faces, Sides), 0 < Sides <= largest_denominator.

#maximize { Halves@3, Part : scores(Part, Halves) }.

#show scores/2.
