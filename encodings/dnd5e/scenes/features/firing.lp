% Firing: a subfeature spends a use, and sends each of its effects in turn to each of its targets.
%
% Reads    firing(Subfeature, Cause, Other, Any), firing_ground(Ground), chosen_target(Who)
%          outcome(Subfeature, Effect, Noun), recharges(Subfeature, Use, When), has_conditions(Part)
%          feature_name(Holder, Slug, Name), noun(Who, Noun), answers_to(Who, Slug)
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

aiming(Effect, Noun, Holder) :- firing(Sub, _, _, _), outcome(Sub, Effect, Noun), Sub = sub(Holder, _, _).
party(Who) :- firing(_, _, Who, _), id(Who, _).
party(Who) :- firing(_, _, _, _), chosen_target(Who).

aimed(Effect, Holder) :- aiming(Effect, ("self"; "terrain"), Holder).
aimed(Effect, Who) :- aiming(Effect, "creature", _), party(Who).
aimed(Effect, Who) :- aiming(Effect, Noun, _), party(Who), noun(Who, Noun).
aimed(Effect, Who) :- aiming(Effect, named(Slug), _), answers_to(Who, Slug).
aimed(Effect, Any) :- aiming(Effect, "any", _), firing(_, _, _, Any), Any != "".
aimed(Effect, Who) :- aiming(Effect, "any", _), firing(_, _, _, ""), party(Who).
aimed(Effect, Who) :- aiming(Effect, "creatures", _), chosen_target(Who), creature(Who).
aimed(Effect, Who) :-
    aiming(Effect, "creatures", Holder), creature(Who), Who != Holder, not dead(Who),
    not creature(Chosen) : chosen_target(Chosen).
% With none singled out, an effect's own conditions pick among the things in the scene.
aimed(Effect, Who) :-
    aiming(Effect, Noun, _), Noun = ("object"; "structure"), noun(Who, Noun), not dead(Who), firing(Sub, _, _, _),
    has_conditions(conditions_of(Sub, Effect)), not noun(Party, Noun) : party(Party).
tells(2, effect_finds_nobody(Noun)) :- aiming(Effect, Noun, _), not aimed(Effect, _).

shot_at((Effect, Number), shot(Firing, Cause, Sub, Effect, Other, Target), Any) :-
    aimed(Effect, Target), id(Target, Number), firing(Sub, Cause, Other, Any), step_number(Firing).
then((10, Order), reaches(Shot, Any)) :-
    shot_at(Order, Shot, Any), Shot = shot(_, _, Sub, Effect, _, _), has_conditions(conditions_of(Sub, Effect)).
then((10, Order), performs(Shot, Any)) :-
    shot_at(Order, Shot, Any), Shot = shot(_, _, Sub, Effect, _, _), not has_conditions(conditions_of(Sub, Effect)).
