% What triggers each of the common reactions. Without positions, a distance is taken to be right.
%
% Reads    happens(window(Trigger)), pending(Response, Happening), route(Move, Index, Cell, Parity, Squares)
%          reaction_kind(Feature, Kind), blocked_type(Type), guards_within(Squares), leaves_reach(Action)
%          in_reach(Who, Other), beyond_reach(Who, Other), squares_apart(One, Other, Squares)
% Derives  meets(Response, Who), and for its libraries asks_reach(Who, Other), measures(One, Other)

#include "../../../../kb/p2v/scenes/features.lp".
#include "reach.lp".

waiting_to(Kind, Response, Who) :-
    happens(window(_)), pending(Response, reacts(Who, Feature)), reaction_kind(Feature, Kind).

opening_given_by(Other) :- happens(window(provokes(Other, _))).
opening_given_by(Other) :- happens(window(uses_action(Other, Action))), not at(Other, _), leaves_reach(Action).
opening_given_by(Other) :- happens(window(leaves_square(Other, _))).
asks_reach(Who, Other) :- happens(window(_)), opening_given_by(Other), waiting_to(punish, _, Who), Who != Other.
meets(Response, Who) :-
    happens(window(_)), waiting_to(punish, Response, Who), asks_reach(Who, Other), opening_given_by(Other),
    not beyond_reach(Who, Other), not stays_in_reach(Who).

% A move provokes only with the square that takes the creature out of reach.
next_space(X..X + Squares - 1, Y..Y + Squares - 1) :-
    happens(window(leaves_square(Other, (FromX, FromY)))), route(Move, Index, (FromX, FromY, _), _, _),
    Move = move(_, Other, _, _), Index = #max { 0; Reached : got_to(Move, Reached) },
    route(Move, Index + 1, (X, Y, _), _, _), space(Other, Squares).
asks_reach(Who, (X, Y)) :- happens(window(_)), waiting_to(punish, _, Who), next_space(X, Y).
stays_in_reach(Who) :- happens(window(_)), next_space(X, Y), in_reach(Who, (X, Y)).

meets(Response, Who) :-
    happens(window(would_take_damage(Who, Blow))), waiting_to(block, Response, Who), blow_type(Blow, Type),
    blocked_type(Type).
meets(Response, Who) :- happens(window(would_drop(Who, _))), waiting_to(endure, Response, Who).

could_guard(Response, Who, Ally, Enemy) :-
    happens(window(would_take_damage(Ally, Blow))), waiting_to(guard, Response, Who), blow_from(Blow, Enemy),
    Who != Ally, side(Who, Side), side(Ally, Side), not side(Enemy, Side).
measures(Who, Ally; Who, Enemy) :- happens(window(_)), could_guard(_, Who, Ally, Enemy).
too_far_to_guard(Who, Other) :-
    happens(window(_)), squares_apart(Who, Other, Squares), guards_within(Most), Squares > Most.
meets(Response, Who) :-
    happens(window(_)), could_guard(Response, Who, Ally, Enemy), not too_far_to_guard(Who, Ally),
    not too_far_to_guard(Who, Enemy).
