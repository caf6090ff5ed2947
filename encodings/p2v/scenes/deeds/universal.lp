% The universal actions that are not moves or strikes.
%
% Reads    happens(maneuvers(Who, Target, Action)), happens(escapes(Who, Slug)), happens(readies(Who)),
%          happens(interacts(Who))
%          maneuver(Action, Save, Result), wrestles_larger(Feature, Sizes), swallowed_by(Who, Swallower), status(Slug)
% Derives  the state has_readied(Who)

#include "../../../../kb/p2v/scenes/features.lp".

% ---- Grapple, Shove and Trip: the Fight roll is the Power of the target's save.

breaks(is_eliminated(Target)) :- happens(maneuvers(_, Target, _)), dead(Target).
breaks(strikes_itself(Who)) :- happens(maneuvers(Who, Who, _)).
breaks(is_too_large(Target, Action)) :-
    happens(maneuvers(Who, Target, Action)), size(Who, Own), size(Target, Size),
    Size > Own + Most, Most = #max { 1; Sizes : has(Who, Feature), wrestles_larger(Feature, Sizes) }.
then(10, acts(Who, Action, points(1), closes_in(Who, Target, Action))) :- happens(maneuvers(Who, Target, Action)).
then(10, counts_attack(Who, wrestles(Who, Target, Action)); 20, targets(Who, Target, melee(1), lays_hands(Who, Target, Action))) :-
    happens(closes_in(Who, Target, Action)).
marks(attack_against(lays_hands(Who, Target, Action), Save)) :-
    happens(closes_in(Who, Target, Action)), maneuver(Action, Save, _).
then(10, check(Who, "fight", none, wrestles(Who, Target, Action))) :- happens(lays_hands(Who, Target, Action)).
then(10, check(Target, Save, dc(Total), was_wrestled(Who, Target, Action))) :-
    happens(wrestles(Who, Target, Action)), check_total(wrestles(Who, Target, Action), Total),
    maneuver(Action, Save, _).

maneuver_result(Result) :-
    happens(was_wrestled(Who, Target, Action)), maneuver(Action, _, Result),
    degree(was_wrestled(Who, Target, Action), ("failure"; "critical-failure")).
tells(0, is_unaffected(Target)) :- happens(was_wrestled(_, Target, _)), not maneuver_result(_).
then(10, gains(Target, Slug, 0, Who, usual)) :- happens(was_wrestled(Who, Target, _)), maneuver_result(leaves(Slug)).
then(10, pushed(Target, Who, Squares)) :- happens(was_wrestled(Who, Target, _)), maneuver_result(pushes(Squares)).

% ---- Escape. From a swallower it is a saving throw: see swallowing.lp.

is_inside :- happens(escapes(Who, ("swallowed"; "grabbed"))), swallowed_by(Who, _).
breaks(lacks_condition(Who, Slug)) :- happens(escapes(Who, Slug)), not condition(Who, Slug, _).
breaks(cannot_be_escaped(Slug)) :- happens(escapes(_, Slug)), status(Slug), not is_inside.
breaks(has_a_lasting_cause(Who, Slug)) :-
    happens(escapes(Who, Slug)), condition(Who, Slug, _), not effect(Who, Slug, _, _), not is_inside.
then(10, acts(Who, "escape", points(1), struggles(Who, Slug))) :- happens(escapes(Who, Slug)), not is_inside.
then(10, acts(Who, "escape", points(1), climbs_out(Who))) :- happens(escapes(Who, _)), is_inside.

rolls(dice(escape, 1, 6)) :- happens(struggles(_, _)).
tells(0, escape_fails(Who, Face)) :- happens(struggles(Who, _)), answer(dice(escape, 1, 6), Face), Face < 4.
tells(0, escape_succeeds(Who, Face)) :- happens(struggles(Who, _)), answer(dice(escape, 1, 6), Face), Face >= 4.
then(10, loses(Who, Slug)) :- happens(struggles(Who, Slug)), answer(dice(escape, 1, 6), Face), Face >= 4.

% ---- Ready and Interact

then(10, acts(Who, "ready", points(2), is_ready(Who))) :- happens(readies(Who)).
starts(has_readied(Who)) :- happens(is_ready(Who)).
sets(uses(Who, action_points), 0) :- happens(is_ready(Who)), active(Who).
then(10, closes_turn) :- happens(is_ready(Who)), Other = Who : active(Other).

then(10, acts(Who, "interact", points(1), has_interacted)) :- happens(interacts(Who)).
