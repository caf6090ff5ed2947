% Where sight enters a check. Geometry has steps of its own, so that the checks that need none do not load it.
%
% Reads    happens(check(Who, Statistic, Against, Outcome))
%          circumstance(Outcome, What)     area(Area) on a save against an area
% Derives  the happenings looks_for_flank, takes_aim, area_meets_cover and is_seen_coming
%          for its libraries, glances(Observer, Target)

#include "plain_sight.lp".

attack_is_on(Who, Target) :- happens(check(Who, _, dc_of(Target, "ac"), _)).

% No creature fits between two squares that touch.
cover_is_possible :-
    attack_is_on(Who, Target), at(Who, (X, Y)), at(Target, (OtherX, OtherY)),
    1 <= #count { 1 : |X - OtherX| > 1; 1 : |Y - OtherY| > 1; 1 : wall(_); 1 : screen(_, _) }.
cover_is_possible :-
    attack_is_on(_, Target),
    1 <= #count { 1 : taking_cover(Target); 1 : hunkered(Target); 1 : ruled_cover(Target, _, _) }.
then(2, takes_aim(Who, Statistic, Target, Outcome)) :-
    happens(check(Who, Statistic, dc_of(Target, "ac"), Outcome)), cover_is_possible.

flank_is_possible :- attack_is_on(Who, Target), at(Target, _), side(Who, Side), side(Ally, Side), Ally != Who.
flank_is_possible :- attack_is_on(Who, Target), ruled_flanking(Who, Target, yes).
then(1, looks_for_flank(Who, Statistic, Target, Outcome)) :-
    happens(check(Who, Statistic, dc_of(Target, "ac"), Outcome)), flank_is_possible.

then(1, area_meets_cover(Origin, Who, Outcome)) :-
    happens(check(Who, "reflex", _, Outcome)), circumstance(Outcome, area(Area)), origin_of(Area, Origin).

glances(Target, Who) :- attack_is_on(Who, Target).
then(3, is_seen_coming(Who, Target, Outcome)) :-
    happens(check(Who, _, dc_of(Target, "ac"), Outcome)), sight_is_in_doubt.
