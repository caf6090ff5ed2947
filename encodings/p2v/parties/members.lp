% What is asked of each creature of a party, whoever else is in it.
%
% Reads    member(Member, Card, Level, Points), cost(Member, Points), extras(Member, Number), free(Member)
%          takes(Member, Upgrade), offers(Member, Upgrade), hero_points(Member, Number)
%          level_cost(Level, Points), upgrade_cost(Level, Points)
%          budget(Points), play(Kind)
%          faction(Alignment), aligned(Member, Alignment), alignment(Alignment, Row, Column)
% Derives  problem(Code, Subject, Found, Expected)

#include "costs.lp".
#include "minions.lp".

#defined offers/2.
#defined budget/1.
#defined faction/1.
#defined aligned/2.

% Upgrades and hero points count toward the half.
problem("over-half", Member, Cost, Budget) :- cost(Member, Cost), budget(Budget), Cost * 2 > Budget, play("balanced").

problem("misprinted-cost", Member, Points, Due) :-
    member(Member, _, Level, Points), level_cost(Level, Due), Points != Due.
problem("unknown-upgrade", Member, Upgrade, 0) :- takes(Member, Upgrade), not offers(Member, Upgrade).
problem("unpriced-upgrade", Member, Level, 0) :-
    member(Member, _, Level, _), extras(Member, Number), Number > 0, not upgrade_cost(Level, _).
problem("too-many-hero-points", Member, Number, 3) :- hero_points(Member, Number), Number > 3.

recruitable(Alignment) :-
    faction(Faction), alignment(Faction, Row, Column), alignment(Alignment, OtherRow, OtherColumn),
    |Row - OtherRow| + |Column - OtherColumn| <= 1.
recruitable("true-neutral").
% A starting minion is part of the party because its commander is.
problem("wrong-alignment", Member, Alignment, Faction) :-
    faction(Faction), aligned(Member, Alignment), not recruitable(Alignment), not free(Member).
