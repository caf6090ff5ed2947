% The moments that a scene can name as an event's `trigger`, for responses whose own triggers are only in words.
%
% Reads    happens(window(Trigger))
% Derives  window_is(Moment) for triggers.lp

window_is("turn-start") :- happens(window(turn_starts(_))).
window_is("turn-end") :- happens(window(turn_ends(_))).
window_is("action") :- happens(window(uses_action(_, _))).
window_is("move") :- happens(window(leaves_square(_, _))).
window_is("roll") :- happens(window(will_roll(_, _))).
window_is("result") :- happens(window(rolled(_, _))).
window_is("damage") :- happens(window(would_take_damage(_, _))).
