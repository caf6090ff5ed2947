% The recruits that are legal and worth trying, with the points that the listed creatures leave.
%
% Reads    offered(Member), most_copies(Number), budget(Points), tolerated(Code)
%          member(Member, Card, Level, Points), copies(Member, Number), cost(Member, Points), worth(Member, Value)
%          serves(Member, Commander), starts_with(Commander, Card, Number), problem(Code, Subject, Found, Expected)
% Derives  useful(Member, Cost, Gain), points_left(Points)

#include "members.lp".
#include "worth.lp".

#defined offered/1.
#defined most_copies/1.

points_left(Budget - Spent) :-
    budget(Budget), Spent = #sum { Cost * Number, Member : copies(Member, Number), cost(Member, Cost) }.

barred(Member) :- problem(Code, Member, _, _), not tolerated(Code).
barred(Commander) :- serves(Member, Commander), problem(Code, Member, _, _), not tolerated(Code).
% A commander brings its minions' worth too. What is free could be had without end, so it is no candidate.
candidate(Member, Cost, Own + Brought) :-
    offered(Member), not barred(Member), cost(Member, Cost), points_left(Left), 0 < Cost, Cost <= Left,
    worth(Member, Own), Own + Brought > 0,
    Brought = #sum { Value * Number, Minion : serves(Minion, Member), member(Minion, Card, _, _),
                                              starts_with(Member, Card, Number), worth(Minion, Value) }.

% With no limit on copies, a candidate is needless if copies of another give as much for no more.
needless(Member) :-
    candidate(Member, Cost, Gain), candidate(Other, OtherCost, OtherGain), not most_copies(_),
    (OtherCost, -OtherGain, Other) < (Cost, -Gain, Member), Cost / OtherCost * OtherGain >= Gain.
useful(Member, Cost, Gain) :- candidate(Member, Cost, Gain), not needless(Member).
