% Falling unconscious, and waking.
%
% Reads    happens(falls_senseless(Who)), happens(lies_stable(Who)), happens(healed(Who, Regained))
%          happens(wake(Helper, Who)), happens(expires(senseless(Who, Number)))
% Derives  sets(senseless_since(Who), Number), then(Order, loses(Who, "unconscious"))

#include "../../../../kb/pf2e/scenes/dying.lp".

% Each is given in its own right, since each outlasts what brought it: the creature wakes, and is still prone.
then(10, gains(Who, "prone", 0, nobody, forever)) :- happens(falls_senseless(Who)), not effect(Who, "prone", _, _).
then(20, gains(Who, "unconscious", 0, nobody, forever)) :-
    happens(falls_senseless(Who)), not effect(Who, "unconscious", _, _).
then(10, falls_senseless(Who)) :- happens(lies_stable(Who)), not effect(Who, "unconscious", _, _).
sets(senseless_since(Who), Number) :- happens(lies_stable(Who)), step_number(Number).
then(20, lasts(senseless(Who, Number), nobody, seconds(Seconds))) :-
    happens(lies_stable(Who)), step_number(Number), lies_senseless_for(Seconds).

% However it came to be unconscious, it fell.
then(5, gains(Who, "prone", 0, nobody, forever)) :-
    happens(gained(Who, "unconscious")), not effect(Who, "prone", _, _).
then(5, gains(Who, "prone", 0, nobody, forever)) :-
    happens(lost(Who, "unconscious")), not effect(Who, "prone", _, _), not dead(Who).
then(20, loses(Who, Effect)) :-
    happens(gained(Who, "unconscious")), effect(Who, Effect, _, _), needs_to_be_awake(Effect).

comes_round(Who) :-
    happens(expires(senseless(Who, Number))), senseless_since(Who, Number), hp(Who, 0), not dead(Who),
    not condition(Who, "dying", _).
tells(1, comes_round(Who)) :- happens(expires(senseless(_, _))), comes_round(Who).
then(10, heals(Who, 1)) :- happens(expires(senseless(_, _))), comes_round(Who).

ends(senseless_since(Who)) :- happens(healed(Who, _)).
then(20, loses(Who, "unconscious")) :- happens(healed(Who, _)), effect(Who, "unconscious", _, _).

breaks(is_not_unconscious(Who)) :- happens(wake(_, Who)), not condition(Who, "unconscious", _).
breaks(cannot_wake_at_zero(Who)) :- happens(wake(_, Who)), condition(Who, "unconscious", _), hp(Who, 0).
marks(action_trait(Helper, "interact", "manipulate")) :- happens(wake(Helper, _)).
then(10, acts(Helper, "interact", actions(1), loses(Who, "unconscious"))) :- happens(wake(Helper, Who)).
