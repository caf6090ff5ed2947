% Reviewing: a duration that is a condition is tested after whatever may have changed an attribute or a relation.
% One that takes dice is a repeated attempt, made at the end of each of the target's turns.
%
% Reads    lasting(Lasting, Subfeature, Effect, Creature, Target), ending(Subfeature, Effect, Ending)
% Derives  then(Order, reviews(Lasting))

may_differ :- happens(occurs(_)).
may_differ :- happens(resolved(_, _)).
may_differ :- happens(assigns(_, _, _)).
may_differ :- happens(lifts(_, _, _)).
may_differ :- happens(healed(_, _)).
may_differ :- happens(dies(_)).
may_differ :- happens(destroyed(_)).
may_differ :- happens(completes_turn(_)).
may_differ :- happens(attack_closes(_)).
may_differ :- happens(takes_action(_, _)).
may_differ :- happens(searches(_, _, _)).
may_differ :- happens(shoves(_, _, _)).
may_differ :- happens(stands_up(_)).
may_differ :- happens(is_placed(_, _, _)).
may_differ :- happens(light_changes(_)).
may_differ :- happens(supposes(_, _, _, _)).
may_differ :- happens(casts(_, _, _, _)).
may_differ :- happens(spell_is_ended(_, _)).
may_differ :- happens(passes(_)).

then((90, Lasting), reviews(Lasting)) :- may_differ, lasting(Lasting, Sub, Effect, _, _), ending(Sub, Effect, holds).
then((90, Lasting), reviews(Lasting)) :-
    happens(occurs(turnend(Target))), lasting(Lasting, Sub, Effect, _, Target), ending(Sub, Effect, tried).
