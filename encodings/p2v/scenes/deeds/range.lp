% Whether a feature is used in melee or at range. One that can be either is melee where it reaches. A library.
%
% Reads    chooses_range(Who, Feature, Target), reach_apart(One, Other, Squares)
% Derives  at_range(Who, Feature, Target), and for its libraries measures(One, Other)

#include "../field/measuring.lp".

measures(Who, Target) :- chooses_range(Who, Feature, Target), feature_ranged(Who, Feature, _).
at_range(Who, Feature, Target) :-
    chooses_range(Who, Feature, Target), feature_ranged(Who, Feature, _), not feature_melee(Who, Feature, _).
at_range(Who, Feature, Target) :-
    chooses_range(Who, Feature, Target), feature_ranged(Who, Feature, _), feature_melee(Who, Feature, Reach),
    reach_apart(Who, Target, Squares), Squares > Reach.
