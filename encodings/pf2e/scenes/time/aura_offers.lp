% The effects that auras offer, and the moments at which `auras.lp` looks at whom they reach.
%
% Reads    happens(refresh(Who)), happens(arrives(Who)), happens(dies(Who)), and the starts and ends of turns
%          the question auras_of(Who): gives(Aura, Radius, Effect, Level, Affects, Moment, Exit, Predicate)
% Derives  the state aura_offer(Owner, Offer), and the happening auras_reach(Moment, Whom)

asks(auras_of(Who)) :- happens(refresh(Who)).
offer_begins(Who, Offer) :-
    happens(refresh(Who)), answer(auras_of(Who), Offer), not aura_offer(Who, Offer), not dead(Who).
offer_ends(Who, Offer) :- happens(refresh(Who)), aura_offer(Who, Offer), not answer(auras_of(Who), Offer).
offer_ends(Who, Offer) :- happens(dies(Who)), aura_offer(Who, Offer).
starts(aura_offer(Who, Offer)) :- happens(refresh(Who)), offer_begins(Who, Offer).
ends(aura_offer(Who, Offer)) :- offer_ends(Who, Offer).

% While the scene opens, not everyone has been measured yet.
starts(auras_are_live) :- happens(auras_come_alive).
then(80, auras_come_alive) :- happens(scene_opens).
then(1, auras_reach("enter", anyone)) :- happens(auras_come_alive), aura_offer(_, _).
then(80, auras_reach("enter", anyone)) :- happens(refresh(_)), offer_begins(_, _), auras_are_live.
then(80, auras_reach("enter", anyone)) :- offer_ends(_, _).
then(80, auras_reach("enter", anyone)) :- happens(arrives(_)), aura_offer(_, _).
then(45, auras_reach("turn-start", Who)) :-
    happens(turn_starts(Who)), aura_offer(_, gives(_, _, _, _, _, "turn-start", _, _)).
then(35, auras_reach("turn-end", Who)) :-
    happens(turn_ends(Who)), aura_offer(_, gives(_, _, _, _, _, "turn-end", _, _)).
