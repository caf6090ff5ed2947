% Stacking: the total of each statistic.
%
% Reads    statistic(Statistic, Base, Size)
%          modifier(Line, Statistic, Place, Amount)    places count from 1
%          rival(Line, Group, Place)                   given when others share its type: see contests.lp
%          eligible(Line), stopped(Line, Place)
%          counts(Line), outstacked(Line, Winner)
%          value(Amount, Value)
%          result(Call, Value)
% Derives  offers(Line, Value)
%          counts(Line)
%          needs(Call)
%          value(Statistic, Total)

#defined statistic/3.
#defined modifier/4.
#defined rival/3.
#defined outstacked/2.

offers(Line, Value) :- modifier(Line, Statistic, Place, Amount), eligible(Line), value(Amount, Value).

contested(Line) :- rival(Line, Group, Place).
counts(Line) :- eligible(Line), not contested(Line).

share(Statistic, Place, Value) :- modifier(Line, Statistic, Place, Amount), counts(Line), offers(Line, Value).
share(Statistic, Place, 0) :- modifier(Line, Statistic, Place, Amount), stopped(Line, Gate).
share(Statistic, Place, 0) :- modifier(Line, Statistic, Place, Amount), outstacked(Line, Winner).

% The sum is a fold, since a #sum on the loop would ground every possible total.
running(Statistic, 0, Base) :- statistic(Statistic, Base, Size).
adding(Statistic, Place, (add, Sum, Value)) :- running(Statistic, Place - 1, Sum), share(Statistic, Place, Value).
needs(Call) :- adding(Statistic, Place, Call).
running(Statistic, Place, Sum) :- adding(Statistic, Place, Call), result(Call, Sum).

value(Statistic, Total) :- statistic(Statistic, Base, Size), running(Statistic, Size, Total).
