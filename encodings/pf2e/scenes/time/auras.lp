% Auras: the effects that others gain within them, and lose on leaving. Evaluation gives a creature those of its own.
%
% Reads    happens(auras_reach(Moment, Whom)), aura_offer(Owner, Offer)    see aura_offers.lp
% Derives  the state in_aura(Who, Owner, Aura, Effect, Exit)
%          measures(Owner, Who) for distance.lp

#include "../../../scenes/grid/distance.lp".

aura_concerns(Owner, Who, "all") :- happens(auras_reach(_, _)), aura_offer(Owner, _), creature(Who), Who != Owner.
aura_concerns(Owner, Who, "allies") :-
    happens(auras_reach(_, _)), aura_concerns(Owner, Who, "all"), side(Owner, Side), side(Who, Side).
aura_concerns(Owner, Who, "enemies") :-
    happens(auras_reach(_, _)), aura_concerns(Owner, Who, "all"), side(Owner, Side), side(Who, Other), Side != Other.
measures(Owner, Who) :- happens(auras_reach(_, _)), aura_concerns(Owner, Who, "all"), at(Owner, _), at(Who, _).

aura_covers(Who, Owner, gives(Aura, Radius, Effect, Level, Affects, Moment, Exit, Predicate)) :-
    happens(auras_reach(_, _)), aura_offer(Owner, gives(Aura, Radius, Effect, Level, Affects, Moment, Exit, Predicate)),
    aura_concerns(Owner, Who, Affects), distance(Owner, Who, Feet), Feet <= Radius, not dead(Who).

aura_enters(Who, Owner, Aura, Effect, Level, Exit) :-
    happens(auras_reach(Moment, Whom)), aura_covers(Who, Owner, gives(Aura, _, Effect, Level, _, Moment, Exit, none)),
    Whom = (Who; anyone), not in_aura(Who, Owner, Aura, Effect, _).
starts(in_aura(Who, Owner, Aura, Effect, Exit)) :-
    happens(auras_reach(_, _)), aura_enters(Who, Owner, Aura, Effect, _, Exit).
tells(1, enters_aura(Who, Owner, Aura)) :- happens(auras_reach(_, _)), aura_enters(Who, Owner, Aura, _, _, _).
then(2, gains(Who, Effect, Level, Owner, forever)) :-
    happens(auras_reach(_, _)), aura_enters(Who, Owner, _, Effect, Level, ends).
then(2, gains(Who, Effect, Level, Owner, usual)) :-
    happens(auras_reach(_, _)), aura_enters(Who, Owner, _, Effect, Level, stays).

aura_is_left(Who, Owner, Aura, Effect, Exit) :-
    happens(auras_reach(_, _)), in_aura(Who, Owner, Aura, Effect, Exit),
    not aura_covers(Who, Owner, gives(Aura, _, Effect, _, _, _, _, _)).
ends(in_aura(Who, Owner, Aura, Effect, Exit)) :-
    happens(auras_reach(_, _)), aura_is_left(Who, Owner, Aura, Effect, Exit).
tells(0, leaves_aura(Who, Owner, Aura)) :- happens(auras_reach(_, _)), aura_is_left(Who, Owner, Aura, _, _).
then(1, loses_from(Who, Effect, Owner)) :- happens(auras_reach(_, _)), aura_is_left(Who, Owner, _, Effect, ends).

% What outlasts the aura has its own duration, and can be gained again once that is over.
ends(in_aura(Who, Owner, Aura, Effect, stays)) :- happens(lost(Who, Effect)), in_aura(Who, Owner, Aura, Effect, stays).

doubts(aura_not_judged(Owner, Aura, Effect)) :-
    happens(auras_reach(_, _)), aura_covers(_, Owner, gives(Aura, _, Effect, _, _, _, _, some)).
doubts(aura_not_judged(Owner, Aura, Effect)) :-
    happens(auras_reach(_, _)), aura_offer(Owner, gives(Aura, _, Effect, _, Affects, _, _, _)),
    aura_concerns(Owner, Who, Affects),
    not measures(Owner, Who).
