% Uses: whatever a creature has a number of and spends, such as its actions or an ability with a frequency.
% Play one of the happenings, or include this file and derive `spending` to pay within a step of your own.
%
% Reads    happens(spends(Who, Use, Amount)), spending(Who, Use, Amount)
%          happens(regains(Who, Use, Amount))       it has that many, whatever was left
%          limited(Who, Use, Most, Duration)        one use is spent; all come back that long after the first
% Derives  the state uses(Who, Use, Left)

spending(Who, Use, Amount) :- happens(spends(Who, Use, Amount)).
sets(uses(Who, Use), Amount) :- happens(regains(Who, Use, Amount)).

sets(uses(Who, Use), Left - Amount) :- spending(Who, Use, Amount), uses(Who, Use, Left), Left >= Amount.
breaks(too_few_uses(Who, Use, Amount, Left)) :- spending(Who, Use, Amount), uses(Who, Use, Left), Left < Amount.
breaks(too_few_uses(Who, Use, Amount, 0)) :- spending(Who, Use, Amount), Amount > 0, not uses(Who, Use, _).

% A limited use is in the state only while some of it is spent.
sets(uses(Who, Use), Most - 1) :- limited(Who, Use, Most, _), not uses(Who, Use, _).
then(1, lasts(spent_use(Who, Use), Who, Duration)) :- limited(Who, Use, _, Duration), not uses(Who, Use, _).
sets(uses(Who, Use), Left - 1) :- limited(Who, Use, _, _), uses(Who, Use, Left), Left > 0.
breaks(limit_reached(Who, Use)) :- limited(Who, Use, _, _), uses(Who, Use, 0).
ends(uses(Who, Use)) :- happens(expires(spent_use(Who, Use))).
