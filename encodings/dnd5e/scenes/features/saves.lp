% Saves: one that decides whether the rest of a subfeature applies, and a failed one that is turned to a success.
%
% Reads    happens(performs(Shot, Any)), threatens(Subfeature, Effect, Class), latest_save(Saver, Result)
% Derives  the mark exempt(Firing, Target), the state forced_success(Saver, Label)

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

then((10, 1), saving_throw(Target, Source, Ability, Difficulty, threat(Class, 0))) :-
    gate(Difficulty, Ability, _, Target), forced_by(Source), gate_class(Class), not dead(Target).
then((10, 2), gates(Firing, Target, Result, Name)) :-
    gate(_, _, Result, Target), shot_is(shot(Firing, _, _, _, _, _)), done_by(_, Name), not dead(Target).
marks(exempt(Firing, Target)) :- gate(_, _, _, Target), shot_is(shot(Firing, _, _, _, _, _)), dead(Target).

marks(exempt(Firing, Target)) :- happens(gates(Firing, Target, Result, _)), latest_save(Target, Result).
tells(1, rest_passes_over(Name, Target)) :- happens(gates(_, Target, Result, Name)), latest_save(Target, Result).

% ---- A failed save, while it can still be turned

turns_save(Saver) :- does("succeed-on-save", _, Saver), shot_is(shot(_, on_failed_save(Saver), _, _, _, _)).
starts(forced_success(Saver, Name)) :- turns_save(Saver), done_by(_, Name).
tells(2, no_save_to_turn(Target)) :- does("succeed-on-save", _, Target), not turns_save(Target).
