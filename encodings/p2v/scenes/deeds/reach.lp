% How far a creature reaches: as far as its longest melee strike, and at least to the next square. A library.
%
% Reads    asks_reach(Who, Other), reach_apart(One, Other, Squares)
% Derives  beyond_reach(Who, Other), in_reach(Who, Other): neither holds without positions
%          for its libraries, measures(One, Other)

#include "../field/measuring.lp".

measures(Who, Other) :- asks_reach(Who, Other).
in_reach(Who, Other) :- asks_reach(Who, Other), reach_apart(Who, Other, Squares), Squares <= 1.
in_reach(Who, Other) :-
    asks_reach(Who, Other), reach_apart(Who, Other, Squares), is_strike(Who, Feature),
    feature_melee(Who, Feature, Reach), Squares <= Reach.
beyond_reach(Who, Other) :- asks_reach(Who, Other), reach_apart(Who, Other, _), not in_reach(Who, Other).
