% Tending another creature: it has to be within reach.
%
% Reads    happens(wake(Helper, Who)), happens(assist_recovery(Helper, Who, Type, Difficulty)), happens(first_aid(Helper, Who, Against, Difficulty))
%          reach(Who, Feet)
% Derives  breaks(too_far_to_tend(Who, Feet, Helper))
%          measures(One, Other)

#include "../../../scenes/grid/distance.lp".

tends(Helper, Who) :- happens(wake(Helper, Who)).
tends(Helper, Who) :- happens(assist_recovery(Helper, Who, _, _)).
tends(Helper, Who) :- happens(first_aid(Helper, Who, _, _)).

measures(Helper, Who) :- tends(Helper, Who), Helper != Who.
breaks(too_far_to_tend(Who, Feet, Helper)) :-
    tends(Helper, Who), reach_distance(Helper, Who, Feet), reach(Helper, Reach), Feet > Reach.
