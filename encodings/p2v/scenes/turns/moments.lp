% The moments that a scene can name as the `trigger` of a Readied action, or of a reaction that is only prose.
%
% Reads    happens(window(Trigger))
% Derives  window_is(Moment)

window_is("turn-start") :- happens(window(turn_starts(_))).
window_is("turn-end") :- happens(window(turn_ends(_))).
window_is("action") :- happens(window(uses_action(_, _))).
window_is("move") :- happens(window(leaves_square(_, _))).
window_is("roll"; "result") :- happens(window(rolled(_, _, _, _))).
window_is("damage") :- happens(window(would_take_damage(_, _))).
