% Dash, Disengage, Dodge, Ready and Help, and a touch.
%
% Reads    happens(takes_action(Who, Action)), happens(helps(Who, Ally, Target)), happens(touch(Who, Other))
%          happens(tends(Who, Other, Manner)), stated_cost(Cost)
% Derives  the state dashes(Who, Count), disengaged(Who), dodging(Who), has_readied(Who), helped(Ally, Target, Helper)
%          needs_gap/2, window_is/1

#include "../field/spacing.lp".

% One that may be a bonus action is, while the creature has its bonus action and the event does not say otherwise.
can_be_quick(Who, Action) :-
    happens(takes_action(Who, Action)), bonus_action_with(Action, Name), attribute(Who, Name, Value), Value != 0.
action_cost(Cost) :- happens(takes_action(_, _)), stated_cost(Cost).
action_cost(bonus) :- can_be_quick(Who, _), not stated_cost(_), not uses(Who, bonus, 0).
action_cost(action) :- happens(takes_action(Who, _)), not stated_cost(_), uses(Who, bonus, 0).
action_cost(action) :- happens(takes_action(Who, Action)), not stated_cost(_), not can_be_quick(Who, Action).
breaks(not_a_bonus_action(Who, Action)) :- happens(takes_action(Who, Action)), stated_cost(bonus), not can_be_quick(Who, Action).
then(10, pays(Who, Cost); 20, performs(Who, Action)) :- happens(takes_action(Who, Action)), action_cost(Cost).

sets(dashes(Who), Count + 1) :- happens(performs(Who, "dash")), turn_of(Who), Count = #sum { Each : dashes(Who, Each) }.
tells(0, gains_movement(Who)) :- happens(performs(Who, "dash")).
then(10, movement_settles(Who)) :- happens(performs(Who, "dash")).

starts(disengaged(Who)) :- happens(performs(Who, "disengage")).
tells(0, moves_safely(Who)) :- happens(performs(Who, "disengage")).
ends(disengaged(Who)) :- happens(turn_is_over(_)), disengaged(Who).

starts(dodging(Who)) :- happens(performs(Who, "dodge")).
tells(0, is_hard_to_hit(Who)) :- happens(performs(Who, "dodge")).

starts(has_readied(Who)) :- happens(performs(Who, "ready")).
tells(0, stands_ready(Who)) :- happens(performs(Who, "ready")).
window_is("move") :- happens(window(leaves_unmapped(_))).

is_refreshed(Who) :- happens(turn_starts(Who)).
is_refreshed(Who) :- happens(encounter_ends), creature(Who).
ends(dodging(Who); has_readied(Who)) :- is_refreshed(Who).
ends(helped(Ally, Target, Who)) :- is_refreshed(Who), helped(Ally, Target, Who).

% ---- What needs to be within 5 feet

stretches_to(Who, Other) :- happens(helps(Who, _, Other)).
stretches_to(Who, Other) :- happens(touch(Who, Other)).
stretches_to(Who, Other) :- happens(tends(Who, Other, _)).
needs_gap(Who, Other) :- stretches_to(Who, Other).
breaks(not_beside(Other, Feet)) :- stretches_to(Who, Other), gap(Who, Other, Feet), square_feet(Side), Feet > Side.

breaks(targets_itself(Who)) :- happens(helps(Who, Ally, Target)), Who = (Ally; Target).
breaks(targets_itself(Ally)) :- happens(helps(_, Ally, Ally)).
then(10, pays(Who, action)) :- happens(helps(Who, _, _)).
starts(helped(Ally, Target, Who)) :- happens(helps(Who, Ally, Target)).
tells(0, opens_guard(Ally, Target)) :- happens(helps(_, Ally, Target)).

then(10, pays(Who, free)) :- happens(touch(Who, _)), creature(Who).
then(20, occurs(touches(Who, Other))) :- happens(touch(Who, Other)).
