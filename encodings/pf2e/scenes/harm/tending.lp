% Tending another creature: it has to be within reach.
%
% Reads    happens(wake(By, Who)), happens(assist_recovery(By, Who, Type, DC)), happens(first_aid(By, Who, Against, DC))
%          reach(Who, Feet)
% Derives  breaks(too_far_to_tend(Who, Feet, By))

#include "../../../scenes/grid/distance.lp".

tends(By, Who) :- happens(wake(By, Who)).
tends(By, Who) :- happens(assist_recovery(By, Who, _, _)).
tends(By, Who) :- happens(first_aid(By, Who, _, _)).

measures(By, Who) :- tends(By, Who), By != Who.
breaks(too_far_to_tend(Who, Feet, By)) :- tends(By, Who), reach_distance(By, Who, Feet), reach(By, Reach), Feet > Reach.
