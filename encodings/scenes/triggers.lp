% Triggers: a window lets the responses that the scene declares take place, if their triggers match it.
%
% Reads    happens(Happening)
%          pending(Response, Happening)    the responses of this event that have not yet taken place
%          meets(Response, Who)            the game's rules: this window is its trigger, and Who responds
%          pending_fact(Response, waits_for(Moment, Who)), window_is(Moment)   a trigger that the scene names
% Derives  then(Order, Happening)
%          window_is(Moment)               the moments of every game, to which a game adds its own
%
% A response sees triggered_by(Trigger).

window_is("turn-start") :- happens(window(turn_starts(_))).
window_is("turn-end") :- happens(window(turn_ends(_))).
window_is("action") :- happens(window(uses_action(_, _))).
window_is("move") :- happens(window(leaves_square(_, _))).
window_is("damage") :- happens(window(would_take_damage(_, _))).

meets(Response, Who) :- happens(window(_)), pending_fact(Response, waits_for(Moment, Who)), window_is(Moment).

% One trigger allows each creature one response.
then(Response, response(Response, Trigger)) :-
    happens(window(Trigger)), pending(Response, _), meets(Response, Who),
    Response <= Other : meets(Other, Who).
