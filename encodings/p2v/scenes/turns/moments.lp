% The moments of a roll that a scene can name as the `trigger` of a Readied action, or of a reaction that is only prose.
%
% Reads    happens(window(Trigger))
% Derives  window_is(Moment)

window_is("roll"; "result") :- happens(window(rolled(_, _, _, _))).
