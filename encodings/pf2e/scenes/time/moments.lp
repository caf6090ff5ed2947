% The moments of a roll that a scene can name as a `trigger`, for responses whose own triggers are only in words.
%
% Reads    happens(window(Trigger))
% Derives  window_is(Moment) for triggers.lp

window_is("roll") :- happens(window(will_roll(_, _))).
window_is("result") :- happens(window(rolled(_, _))).
