% Reactive Strike: its triggers, and the manipulate action that a critical hit disrupts (Player Core, p. 422).
%
% Reads    happens(window(Trigger)), pending(Response, reactive_strike(Who, Target, Weapon))
%          happens(reactive_strike(Who, Target, Weapon)), triggered_by(Trigger), has(Who, Slug)
%          underway(Who, Action, Trait), acted_from(Who, Square)    see acting.lp
% Derives  meets(Response, Who), and the state disrupted(Target)
%          measures(Who, Target) for distance.lp

#include "../../../../kb/pf2e/scenes/abilities.lp".
#include "../../../../kb/pf2e/scenes/harm.lp".
#include "../../../scenes/grid/distance.lp".

% ---- Triggers. A move action that leaves no square is one when it ends.

provokes(Target) :-
    happens(window(uses_action(Target, Action))), action_trait(Target, Action, "manipulate"),
    not provokes_nothing(Action).
provokes(Target) :- happens(window(shoots(Target))).
provokes(Target) :- happens(window(leaves_square(Target, _))).
provokes(Target) :-
    happens(window(completes_action(Target, Action))), action_trait(Target, Action, "move"),
    not provokes_nothing(Action),
    acted_from(Target, Square) : at(Target, Square).

is_provoked(Response, Who, Target, Weapon) :-
    happens(window(_)), pending(Response, reactive_strike(Who, Target, Weapon)), provokes(Target).
asks(weapon(Who, Weapon)) :- happens(window(_)), is_provoked(_, Who, _, Weapon).
measures(Who, Target) :- happens(window(_)), is_provoked(_, Who, Target, _).

threatens_to(Who, Weapon, Feet) :- happens(window(_)), answer(weapon(Who, Weapon), reach(Feet)).
threatens_to(Who, Weapon, Own + More) :-
    happens(window(_)), is_provoked(_, Who, _, Weapon), not answer(weapon(Who, Weapon), reach(_)), reach(Who, Own),
    More = #sum { Feet : reach_trait_adds(Feet), answer(weapon(Who, Weapon), trait("reach")) }.
is_beyond_threat(Response) :-
    happens(window(_)), is_provoked(Response, Who, Target, Weapon), threatens_to(Who, Weapon, 10),
    reach_distance(Who, Target, Feet), Feet > 10.
is_beyond_threat(Response) :-
    happens(window(_)), is_provoked(Response, Who, Target, Weapon), threatens_to(Who, Weapon, Reach), Reach != 10,
    distance(Who, Target, Feet), Feet > Reach.
meets(Response, Who) :- happens(window(_)), is_provoked(Response, Who, _, _), not is_beyond_threat(Response).

% ---- The Strike

can_strike_in_reaction :- happens(reactive_strike(Who, _, _)), has(Who, Ability), strikes_in_reaction(Ability).
breaks(lacks_reactive_strike(Who)) :- happens(reactive_strike(Who, _, _)), not can_strike_in_reaction.
asks(weapon(Who, Weapon)) :- happens(reactive_strike(Who, _, Weapon)).
breaks(reactive_strike_is_melee(Name)) :-
    happens(reactive_strike(Who, _, Weapon)), answer(weapon(Who, Weapon), named(Name)),
    not answer(weapon(Who, Weapon), melee).
marks(action_trait(Who, "reactive-strike", "attack")) :- happens(reactive_strike(Who, _, _)).
then(20, reactive_strike_lands(Who, Target)) :- happens(reactive_strike(Who, Target, _)).
then(10, acts(Who, "reactive-strike", reaction, strikes(Who, Target, Weapon))) :-
    happens(reactive_strike(Who, Target, Weapon)).

strike_disrupts(Target, Action) :-
    happens(reactive_strike_lands(Who, Target)), degree(strike_rolled(_, Who, Target, _), "critical-success"),
    triggered_by(uses_action(Target, Action)), underway(Target, Action, "manipulate").
starts(disrupted(Target)) :- happens(reactive_strike_lands(_, _)), strike_disrupts(Target, _).
tells(0, reactive_strike_disrupts(Target, Action)) :-
    happens(reactive_strike_lands(_, _)), strike_disrupts(Target, Action).
