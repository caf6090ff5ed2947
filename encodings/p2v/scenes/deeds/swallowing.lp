% Swallow Whole, and what becomes of a swallowed creature.
%
% Reads    happens(pays_for(Who, Feature, Cost)), happens(swallows(Who, Feature, Target)), happens(climbs_out(Who))
%          swallowing_feature(Feature), beyond_reach(Who, Other)
% Derives  the state swallowed_by(Who, Swallower); the hooks enters_gullet(Who, Swallower), leaves_gullet(Who, Swallower)
%          for its libraries, asks_reach(Who, Other)

#include "../../../../kb/p2v/scenes/features.lp".
#include "reach.lp".

asks_reach(Who, Target) :- happens(swallows(Who, _, Target)).
breaks(is_out_of_reach(Target, Who)) :- happens(swallows(Who, _, Target)), beyond_reach(Who, Target).
breaks(lacks_condition(Target, "grabbed")) :- happens(swallows(_, _, Target)), not condition(Target, "grabbed", _).
breaks(strikes_itself(Who)) :- happens(swallows(Who, _, Who)).
breaks(is_too_large(Target, Feature)) :-
    happens(swallows(Who, Feature, Target)), feature_largest(Who, Feature, Largest), size(Target, Size), Size > Largest.
then(10, check(Target, "reflex", dc_of(Who, "power"), is_gulped(Who, Target))) :- happens(swallows(Who, _, Target)).

goes_down :-
    happens(is_gulped(Who, Target)), degree(is_gulped(Who, Target), ("failure"; "critical-failure")),
    not immune_to(Target, "swallowed").
tells(0, is_unaffected(Target)) :- happens(is_gulped(_, Target)), not goes_down.
sets(swallowed_by(Target), Who) :- happens(is_gulped(Who, Target)), goes_down.
then(10, gains(Target, "swallowed", 0, Who, forever); 20, enters_gullet(Target, Who); 30, is_digested(Target)) :-
    happens(is_gulped(Who, Target)), goes_down.

then(40, is_digested(Who)) :- happens(turn_starts(Who)), swallowed_by(Who, _).
then(10, inflicts(Swallower, Feature, Who, main, full, none)) :-
    happens(is_digested(Who)), swallowed_by(Who, Swallower), swallowing_feature(Feature), has(Swallower, Feature).

% ---- Inside

breaks(is_swallowed(Target)) :- happens(aims(Who, _, Target)), swallowed_by(Target, _), Who != Target.
breaks(is_swallowed(Target)) :- happens(maneuvers(_, Target, _)), swallowed_by(Target, _).
breaks(is_swallowed(Target)) :- happens(swallows(_, _, Target)), swallowed_by(Target, _).
breaks(reaches_only_its_swallower(Who, Swallower)) :-
    happens(aims(Who, _, Target)), swallowed_by(Who, Swallower), Target != Swallower, Target != Who.
marks(circumstance(Outcome, opponent_with("off-guard"))) :-
    happens(check(Who, _, dc_of(Swallower, "armor"), Outcome)), swallowed_by(Who, Swallower).

% ---- Getting out

then(10, check(Who, "reflex", dc_of(Swallower, "power"), has_climbed(Who))) :-
    happens(climbs_out(Who)), swallowed_by(Who, Swallower).
then(10, loses(Who, "swallowed")) :-
    happens(has_climbed(Who)), degree(has_climbed(Who), ("success"; "critical-success")).
then(10, loses(Who, "swallowed")) :- happens(was_hit(Swallower, Who, "critical-success")), swallowed_by(Who, Swallower).
then(30, loses(Who, "swallowed")) :- happens(falls_helpless(Swallower)), swallowed_by(Who, Swallower).
then(30, loses(Who, "swallowed")) :- happens(died(Swallower)), swallowed_by(Who, Swallower).

ends(swallowed_by(Who)) :- happens(lost(Who, "swallowed")).
ends(swallowed_by(Who)) :- happens(died(Who)).
then(10, loses(Who, "grabbed"); 20, leaves_gullet(Who, Swallower)) :-
    happens(lost(Who, "swallowed")), swallowed_by(Who, Swallower).
