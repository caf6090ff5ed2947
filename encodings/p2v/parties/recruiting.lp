% The recruits that add the most to a measure, with the points that the listed creatures leave.
%
% Reads    offered(Member), most_copies(Number), budget(Points), tolerated(Code)
%          member(Member, Card, Level, Points), copies(Member, Number), cost(Member, Points), worth(Member, Value)
%          serves(Member, Commander), starts_with(Commander, Card, Number), problem(Code, Subject, Found, Expected)
% Derives  recruited(Member, Number)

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

fits(Member, 1..Left / Cost) :- useful(Member, Cost, _), points_left(Left), not most_copies(_).
fits(Member, Copy) :- useful(Member, Cost, _), points_left(Left), most_copies(Most), Copy = 1..Most, Copy * Cost <= Left.
{ enlists(Member, Copy) } :- fits(Member, Copy).
:- enlists(Member, Copy), Copy > 1, not enlists(Member, Copy - 1).
:- most_copies(Most), fits(Some, 1), member(Some, Card, _, _),
   #sum { 1, Member, Copy : enlists(Member, Copy), member(Member, Card, _, _);
          Number, Member : copies(Member, Number), member(Member, Card, _, _) } > Most,
   enlists(Some, 1).

% Each point is either spent or spare.
{ spare(1..Left) } :- points_left(Left).
:- spare(Point), Point > 1, not spare(Point - 1).
:- points_left(Left), Left >= 0,
   #sum { Cost, Member, Copy : enlists(Member, Copy), useful(Member, Cost, _); 1, Point : spare(Point) } != Left.

% To maximise the gain outright leaves the solver no bound to prune by. So each point is priced at the rate of the
% marginal candidate, the one at which the points would run out if the best rates went first, and what is minimised is
% the loss against that rate. The two differ by a constant.
outrated(Member, Other) :-
    useful(Member, Cost, Gain), useful(Other, OtherCost, OtherGain), (OtherGain * Cost, Other) > (Gain * OtherCost, Member).
within_reach(Member) :-
    useful(Member, _, _), points_left(Left),
    #sum { Cost, Other, Copy : outrated(Member, Other), fits(Other, Copy), useful(Other, Cost, _) } < Left.
passed(Member) :- outrated(Other, Member), within_reach(Other), most_copies(_).
passed(Member) :- outrated(Member, _), not most_copies(_).
rate(Gain, Cost) :- within_reach(Member), not passed(Member), useful(Member, Cost, Gain).

loss(Member, RateGain * Cost - Gain * RateCost) :- useful(Member, Cost, Gain), rate(RateGain, RateCost).
#minimize { Loss, Member, Copy : enlists(Member, Copy), loss(Member, Loss), Loss > 0;
            -Loss, Member, Copy : fits(Member, Copy), not enlists(Member, Copy), loss(Member, Loss), Loss < 0;
            Gain, Point : spare(Point), rate(Gain, _) }.

recruited(Member, Number) :- enlists(Member, Number), not enlists(Member, Number + 1).

#show recruited/2.
