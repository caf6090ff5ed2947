% Triggers: a window lets the responses that the scene declares take place, if their triggers match it.
%
% Reads    happens(Happening)
%          pending(Response, Happening)    the responses of this event that have not yet taken place
%          meets(Response, Who)            the game's rules: this window is its trigger, and Who responds
%          pending_fact(Response, waits_for(Moment, Who)), window_is(Moment)   a trigger that the scene names
% Derives  then(Order, Happening)
%
% A response sees triggered_by(Trigger).

meets(Response, Who) :- happens(window(_)), pending_fact(Response, waits_for(Moment, Who)), window_is(Moment).

% One trigger allows each creature one response.
then(Response, response(Response, Trigger)) :-
    happens(window(Trigger)), pending(Response, _), meets(Response, Who),
    Response <= Other : meets(Other, Who).
