% The recruits that add the most to a measure.
%
% Reads    useful(Member, Cost, Gain), points_left(Points), most_copies(Number)
%          member(Member, Card, Level, Points), copies(Member, Number)
% Derives  recruited(Member, Number), fits(Member, Copy), enlists(Member, Copy), spare(Point)

#include "candidates.lp".
#include "pricing.lp".

fits(Member, 1..Left / Cost) :- useful(Member, Cost, _), points_left(Left), not most_copies(_).
fits(Member, Copy) :-
    useful(Member, Cost, _), points_left(Left), most_copies(Most), Copy = 1..Most, Copy * Cost <= Left.
{ enlists(Member, Copy) } :- fits(Member, Copy).
:- enlists(Member, Copy), Copy > 1, not enlists(Member, Copy - 1).
:- enlists(Member, _), member(Member, Card, _, _), most_copies(Most), fielded(Card, Most + 1).
fielded(Card, Count) :-
    most_copies(Most), Count = Most..Most + 1, fits(Some, 1), member(Some, Card, _, _),
    #sum { 1, Member, Copy : enlists(Member, Copy), member(Member, Card, _, _);
           Number, Member : copies(Member, Number), member(Member, Card, _, _) } >= Count.
% With a limit, one that gives as much for no more is used up first.
:- enlists(Member, 1), useful(Member, Cost, Gain), useful(Other, OtherCost, OtherGain), OtherGain >= Gain,
   (OtherCost, -OtherGain, Other) < (Cost, -Gain, Member), member(Other, Card, _, _), most_copies(Most),
   not fielded(Card, Most).

% Each point is either spent or spare.
{ spare(1..Left) } :- points_left(Left).
:- spare(Point), Point > 1, not spare(Point - 1).
:- points_left(Left), Left >= 0,
   #sum { Cost, Member, Copy : enlists(Member, Copy), useful(Member, Cost, _); 1, Point : spare(Point) } != Left.

recruited(Member, Number) :- enlists(Member, Number), not enlists(Member, Number + 1).

#show recruited/2.
