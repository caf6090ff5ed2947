% Barriers: whether one body is entirely behind walls from another. A library.
%
% Reads    needs_line(One, Other)          each is a body of bodies.lp
%          wall(Square)                    of any height
% Derives  walled_off(One, Other)          there is no line of effect
%          for its libraries, blocker(Thing, Kind), ray(From, Onto, Kind), traces(One, Other, Kind)

#include "lines.lp".

blocker(Square, wall) :- wall(Square).
traces(One, Other, wall) :- needs_line(One, Other), wall(_).

% The line between the centres settles most cases, and only otherwise are more lines tried.
centres_walled(One, Other) :-
    needs_line(One, Other), body(One, From, _), body(Other, Onto, _), ray_stopped(From, Onto, wall).
peering(One; Other) :- centres_walled(One, Other).

% A corner is taken from just inside, as the corner itself may lie on the far side of a diagonal wall too.
vantage(Thing, Centre) :- peering(Thing), body(Thing, Centre, _).
vantage(Thing, (X + (-1; 1) * (Half - 1), Y + (-1; 1) * (Half - 1))) :-
    peering(Thing), body(Thing, (X, Y), Half), Half > 0.
vantage(Who, (10 * X + 5, 10 * Y + 5)) :- peering(Who), occupies(Who, (X, Y)).

ray(From, Onto, wall) :- centres_walled(One, Other), vantage(One, From), vantage(Other, Onto).

peers_past(One, Other) :-
    centres_walled(One, Other), vantage(One, From), vantage(Other, Onto), not ray_stopped(From, Onto, wall).
walled_off(One, Other) :- centres_walled(One, Other), not peers_past(One, Other).
