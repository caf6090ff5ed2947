% Where sight enters a check. Geometry has steps of its own, so that the checks that need none do not load it.
%
% Reads    happens(check(Who, Statistic, Against, Outcome))
%          circumstance(Outcome, What)     area(Area) on a save against an area
% Derives  the happenings takes_aim, area_meets_cover and is_seen_coming

#include "plain_sight.lp".

position_matters(Who, Target) :- happens(check(Who, _, dc_of(Target, "ac"), _)), at(Who, _), at(Target, _).
position_matters(Who, Target) :-
    happens(check(Who, _, dc_of(Target, "ac"), _)),
    1 <= #count { 1 : taking_cover(Target); 1 : hunkered(Target); 1 : ruled_cover(Target, _, _); 1 : ruled_flanking(Who, Target, _) }.
then(1, takes_aim(Who, Statistic, Target, Outcome)) :-
    happens(check(Who, Statistic, dc_of(Target, "ac"), Outcome)), position_matters(Who, Target).

then(1, area_meets_cover(Origin, Who, Outcome)) :-
    happens(check(Who, "reflex", _, Outcome)), circumstance(Outcome, area(Area)), origin_of(Area, Origin).

glances(Target, Who) :- happens(check(Who, _, dc_of(Target, "ac"), _)).
then(2, is_seen_coming(Who, Target, Outcome)) :- happens(check(Who, _, dc_of(Target, "ac"), Outcome)), sight_is_in_doubt.
