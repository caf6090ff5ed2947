% Saves: one that decides whether the rest of a subfeature applies, and a failed one that is turned to a success.
%
% Reads    happens(performs(Shot, Any)), happens(d20(Roll)), listens(Subfeature, Name, FirstNoun, SecondNoun)
%          threatens(Subfeature, Effect, Class), latest_save(Saver, Result), roll_result(Roll, Result)
%          roll_uses(Roll, Ability), roll_trait(Roll, Attribute, Value)
% Derives  the marks exempt(Firing, Target) and roll_result(Roll, success), then(Order, occurs(failsave(By, Saver)))

#include "shots.lp".

% ---- A gate. The save is against the first condition that the rest would set.

gate(Difficulty, Ability, success, Target) :-
    happens(performs(_, _)), does("save-to-resist", (Difficulty, Ability), Target).
gate(Difficulty, Ability, failure, Target) :- does("save-to-earn", (Difficulty, Ability), Target).
at_stake(Later, Class) :-
    gate(_, _, success, _), shot_is(shot(_, _, Sub, Effect, _, _)), threatens(Sub, Later, Class), Later > Effect.
gate_class(Class) :- at_stake(Effect, Class), Effect <= Other : at_stake(Other, _).
gate_class("none") :- gate(_, _, _, _), not at_stake(_, _).
forced_by(Holder) :- gate(_, _, _, Target), done_by(Holder, _), Holder != Target.
forced_by("") :- gate(_, _, _, Holder), done_by(Holder, _).

then((10, 1), saving_throw(Target, By, Ability, Difficulty, threat(Class, 0))) :-
    gate(Difficulty, Ability, _, Target), forced_by(By), gate_class(Class), not dead(Target).
then((10, 2), gates(Firing, Target, Result, Name)) :-
    gate(_, _, Result, Target), shot_is(shot(Firing, _, _, _, _, _)), done_by(_, Name), not dead(Target).
marks(exempt(Firing, Target)) :- gate(_, _, _, Target), shot_is(shot(Firing, _, _, _, _, _)), dead(Target).

marks(exempt(Firing, Target)) :- happens(gates(Firing, Target, Result, _)), latest_save(Target, Result).
tells(1, rest_passes_over(Name, Target)) :- happens(gates(_, Target, Result, Name)), latest_save(Target, Result).

% ---- A second chance. The roll is over by then, so its attributes are put back for as long as features look at it.

then(40, save_is_made(Roll)) :-
    happens(d20(Roll)), Roll = roll(_, _, "save", _), roll_uses(Roll, _), listens(_, "failsave", _, _).
has_failed(Roll, Saver, By) :- happens(save_is_made(Roll)), roll_result(Roll, failure), Roll = roll(_, Saver, _, By).
starts(save_in_doubt(Saver, Roll)) :- has_failed(Roll, Saver, _).
then(10, occurs(failsave(By, Saver))) :- has_failed(_, Saver, By).
then(20, save_stands(Saver, Roll)) :- has_failed(Roll, Saver, _).

recalled("ROLL.KIND", "save") :- has_failed(_, _, _).
recalled("ROLL.ABILITY", Ability) :- has_failed(Roll, _, _), roll_uses(Roll, Ability).
recalled(Name, Value) :- has_failed(Roll, _, _), roll_trait(Roll, Name, Value).
sets(attribute(Each, Name), Value) :- recalled(Name, Value), id(Each, _).
marks(recalled_on(Roll, Each, Name)) :- has_failed(Roll, _, _), recalled(Name, _), id(Each, _).
marks(set_aside(Roll, Each, Name, Value)) :- has_failed(Roll, _, _), recalled(Name, _), attribute(Each, Name, Value).

ends(save_in_doubt(Saver, Roll)) :- happens(save_stands(Saver, Roll)).
ends(attribute(Each, Name)) :- happens(save_stands(_, Roll)), recalled_on(Roll, Each, Name).
sets(attribute(Each, Name), Value) :- happens(save_stands(_, Roll)), set_aside(Roll, Each, Name, Value).

turned(Saver, Roll) :- does("succeed-on-save", _, Saver), save_in_doubt(Saver, Roll).
ends(save_in_doubt(Saver, Roll)) :- turned(Saver, Roll).
marks(roll_result(Roll, success)) :- turned(_, Roll).
sets(latest_save(Saver), success) :- turned(Saver, _).
tells(2, succeeds_instead(Saver)) :- turned(Saver, _).
