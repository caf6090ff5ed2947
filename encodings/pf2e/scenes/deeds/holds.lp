% Holds: one creature grabs or restrains another until the end of its next turn, unless it moves or lets go.
%
% Reads    happens(takes_hold(Who, Held, Slug)), happens(hold_breaks(Who, Held)), happens(lets_go(Who, Held))
%          the hooks arrives(Who), knocked_out(Who), dies(Who), lost(Held, Slug); stated_weapon(Name)
% Derives  the state grapples(Who, Held, With), where With is hand or weapon

#include "../../../../kb/pf2e/scenes/basic_actions.lp".

% A new hold takes the place of the last, so the log does not say that the creature is free in between.
hold_before(Bond) :-
    happens(takes_hold(Who, Held, _)), grapples(Who, Held, _), effect(Held, Slug, Bond, _), escapable(Slug),
    effect_source(Bond, Who).
then(1, gains(Held, Slug, 0, Who, next_turns(Who, 1))) :- happens(takes_hold(Who, Held, Slug)).
then(2, expires(Bond)) :- happens(takes_hold(_, _, _)), hold_before(Bond).
then(3, hold_is_made(Who, Held)) :- happens(takes_hold(Who, Held, _)).

hold_stands(Who, Held) :-
    happens(hold_is_made(Who, Held)), effect(Held, Slug, Bond, _), escapable(Slug), effect_source(Bond, Who).
sets(grapples(Who, Held), weapon) :- happens(hold_is_made(Who, Held)), hold_stands(Who, Held), stated_weapon(_).
sets(grapples(Who, Held), hand) :- happens(hold_is_made(Who, Held)), hold_stands(Who, Held), not stated_weapon(_).

hold_remains(Who) :- happens(lost(Held, _)), effect(Held, Slug, Bond, _), escapable(Slug), effect_source(Bond, Who).
ends(grapples(Who, Held)) :- happens(lost(Held, _)), grapples(Who, Held, _), not hold_remains(Who).

then(15, hold_breaks(Who, Held)) :- happens(arrives(Who)), grapples(Who, Held, _).
then(15, hold_breaks(Who, Held)) :- happens(knocked_out(Who)), grapples(Who, Held, _).
then(15, hold_breaks(Who, Held)) :- happens(dies(Who)), grapples(Who, Held, _).
ends(grapples(Who, Held)) :- happens(hold_breaks(Who, Held)).
tells(1, hold_broken(Who, Held)) :- happens(hold_breaks(Who, Held)).
then(1, loses_from(Held, Slug, Who)) :-
    happens(hold_breaks(Who, Held)), effect(Held, Slug, Bond, _), escapable(Slug), effect_source(Bond, Who).

breaks(not_holding(Who, Held)) :- happens(lets_go(Who, Held)), not grapples(Who, Held, _).
marks(action_trait(Who, "release", "manipulate")) :- happens(lets_go(Who, _)).
then(1, acts(Who, "release", free, hold_breaks(Who, Held))) :- happens(lets_go(Who, Held)).
