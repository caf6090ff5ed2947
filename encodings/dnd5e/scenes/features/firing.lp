% Firing: a subfeature spends a use, and sends each of its effects in turn to each of its targets.
%
% Reads    firing(Subfeature, Cause, Other, Any), firing_ground(Ground), chosen_target(Who)
%          outcome(Subfeature, Effect, Noun), recharges(Subfeature, Use, When), has_conditions(Part)
%          feature_name(Holder, Slug, Name), noun(Who, Noun), answers_to(Who, Slug)
%          stands_for(Subfeature, Effect, Moment, Noun), fills_area(Subfeature, Effect)
% Derives  then(Order, reaches(Shot, Any)), then(Order, performs(Shot, Any)), the state resolving(Number, Subfeature)
%
% A shot is shot(Firing, Cause, Subfeature, Effect, Other, Target), and Firing the number of this step.

#include "formulas.lp".

fired(feature_fires(Holder, Name, Cause)) :-
    firing(sub(Holder, Slug, _), Cause, _, _), feature_name(Holder, Slug, Name).
tells(1, Sentence) :- fired(Sentence).
cites(Sentence, Ground) :- fired(Sentence), firing_ground(Ground).

use_left(Holder, Use, Left - 1) :-
    firing(Sub, _, _, _), Sub = sub(Holder, _, _), recharges(Sub, Use, _), uses(Holder, Use, Left).
sets(uses(Holder, Use), Left) :- use_left(Holder, Use, Left).
cites(Sentence, feature_uses_left(Left)) :- fired(Sentence), use_left(_, _, Left).

starts(resolving(Number, Sub)) :- firing(Sub, _, _, _), step_number(Number).
then((20, 0), resolved(Number, Sub)) :- firing(Sub, _, _, _), step_number(Number).
ends(resolving(Number, Sub)) :- happens(resolved(Number, Sub)).

% ---- Targets

% A passive subfeature does some things as the scene opens, and is fired again at each roll or blow for the rest.
moment_of(Name, Who) :-
    firing(Sub, Cause, _, _), stands_for(Sub, _, _, _), firing_for(Cause, Name, Who).
firing_for(on_attack(Who, Other), "attacks", Who) :- firing(_, on_attack(Who, Other), _, _).
firing_for(on_hit(Who, Other), "hits", Who) :- firing(_, on_hit(Who, Other), _, _).
firing_for(on_check(Who), "checkagainst", Who) :- firing(_, on_check(Who), _, _).
firing_for(on_save(Who), "forcesave", Who) :- firing(_, on_save(Who), _, _).
firing_for(on_incoming(Who), "incoming", Who) :- firing(_, on_incoming(Who), _, _).
standing_effect(Effect, Noun, Who, Holder) :-
    moment_of(Name, Who), firing(Sub, _, _, _), stands_for(Sub, Effect, Name, Noun), Sub = sub(Holder, _, _).
aimed(Effect, Holder) :- standing_effect(Effect, ("self"; "any"), Holder, Holder).
aimed(Effect, Who) :- standing_effect(Effect, Noun, Who, Holder), Noun != "self", Who != Holder.

aiming(Effect, Noun, Holder) :-
    firing(Sub, _, _, _), outcome(Sub, Effect, Noun), Sub = sub(Holder, _, _), not moment_of(_, _),
    not stands_for(Sub, Effect, _, _).
party(Who) :- firing(_, _, Who, _), id(Who, _).
party(Who) :- firing(_, _, _, _), chosen_target(Who).

aimed(Effect, Holder) :- aiming(Effect, ("self"; "terrain"), Holder).
aimed(Effect, Who) :- aiming(Effect, "creature", _), party(Who).
aimed(Effect, Who) :- aiming(Effect, Noun, _), party(Who), noun(Who, Noun).
aimed(Effect, Who) :- aiming(Effect, named(Slug), _), answers_to(Who, Slug).
aimed(Effect, Any) :- aiming(Effect, "any", _), firing(_, _, _, Any), Any != "".
aimed(Effect, Who) :- aiming(Effect, "any", _), firing(_, _, _, ""), party(Who).
% A target only points a cone or a line, which catches everyone in it.
is_narrowed(Effect) :-
    aiming(Effect, "creatures", _), chosen_target(Who), creature(Who), firing(Sub, _, _, _), not fills_area(Sub, Effect).
tells(1, only_those_named) :- is_narrowed(_).
aimed(Effect, Who) :- is_narrowed(Effect), chosen_target(Who), creature(Who).
aimed(Effect, Who) :-
    aiming(Effect, "creatures", Holder), creature(Who), Who != Holder, not dead(Who), not is_narrowed(Effect).
% With none singled out, an effect's own conditions pick among the things in the scene.
aimed(Effect, Who) :-
    aiming(Effect, Noun, _), Noun = ("object"; "structure"), noun(Who, Noun), not dead(Who), firing(Sub, _, _, _),
    has_conditions(conditions_of(Sub, Effect)), not noun(Party, Noun) : party(Party).
tells(2, effect_finds_nobody(Noun)) :- aiming(Effect, Noun, _), not aimed(Effect, _).
doubts(nobody_is_meant(Holder, Name)) :-
    aiming(Effect, "creature", Holder), not aimed(Effect, _), fired(feature_fires(_, Name, _)).

shot_at((Effect, Number), shot(Firing, Cause, Sub, Effect, Other, Target), Any) :-
    aimed(Effect, Target), id(Target, Number), firing(Sub, Cause, Other, Any), step_number(Firing).
then((10, Order), reaches(Shot, Any)) :-
    shot_at(Order, Shot, Any), Shot = shot(_, _, Sub, Effect, _, _), has_conditions(conditions_of(Sub, Effect)).
then((10, Order), performs(Shot, Any)) :-
    shot_at(Order, Shot, Any), Shot = shot(_, _, Sub, Effect, _, _), not has_conditions(conditions_of(Sub, Effect)).
