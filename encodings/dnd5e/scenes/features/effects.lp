% Effects that are over at once: damage, healing, movement and destruction.
%
% Reads    happens(performs(Shot, Any)), point_aimed_at(Point), type_of_damage(Type), inflicts_magic(Subfeature)
%          goes_with_next(Subfeature, Effect)
% Derives  then(Order, Happening), the state extra_damage(Roller, Count, Faces, Type, Label)

#include "shots.lp".

most_dice(1000).

then((10, 0), destroyed(Target)) :- happens(performs(_, _)), does("destroyed", _, Target).
then((10, 0), regains_hp(Target, Amount)) :- does("regain", Amount, Target), Amount > 0.

heading_for(Toward) :- does("move-toward", (_, Toward), _), Toward != "".
heading_for(Point) :- does("move-toward", (_, ""), _), point_aimed_at(Point), id(Point, _).
then((10, 0), approaches(Target, Feet, Toward)) :-
    does("move-toward", (Feet, _), Target), heading_for(Toward), Feet > 0.
doubts(nowhere_to_move(Holder, Name, Target)) :- does("move-toward", _, Target), not heading_for(_), done_by(Holder, Name).

% ---- Damage. That of the holder's own hit joins the hit, so a critical doubles its dice.
% Any other is rolled once for all its targets.

dealt(Count, Faces, Type, none, Target) :- does("inflict", (Count, Faces, Type), Target).
dealt(Count, Faces, Type, halves(Difficulty, Ability), Target) :-
    does("inflict-with-save", (Count, Faces, Type, Difficulty, Ability), Target).
joins_hit :- dealt(_, _, _, none, Target), shot_is(shot(_, on_hit(Holder, Target), sub(Holder, _, _), _, _, _)).

breaks(impossible_dice(Name, Count, Faces)) :-
    dealt(Count, Faces, _, _, _), done_by(_, Name), Count > 0, most_dice(Most),
    #count { 1 : Count > Most; 1 : Faces < 1 } > 0.
breaks(no_such_damage(Name, Type)) :- dealt(_, _, Type, _, _), done_by(_, Name), not type_of_damage(Type).
alike(extra_damage(Holder, Before, Faces, Type, Name), Before) :-
    dealt(_, Faces, Type, _, _), joins_hit, done_by(Holder, Name), extra_damage(Holder, Before, Faces, Type, Name).
ends(Fluent) :- alike(Fluent, _).
starts(extra_damage(Holder, Count + Before, Faces, Type, Name)) :-
    dealt(Count, Faces, Type, _, _), Count >= 0, joins_hit, done_by(Holder, Name),
    Before = #sum { Each : alike(_, Each) }, Count + Before > 0.

% Effects in a row that inflict damage on the same target are one blow, which falls with the last of them.
earlier_dice(Dice) :- shot_is(shot(Firing, _, _, Effect, _, Target)), held_dice(Firing, Effect - 1, Target, Dice).
so_far_dealt(Dice) :- dealt(_, _, _, _, _), earlier_dice(Dice).
so_far_dealt(none) :- dealt(_, _, _, _, _), not earlier_dice(_).
volley(Firing, Target, dice(Effect, (Count + |Count|) / 2, Faces, Type, Earlier)) :-
    dealt(Count, Faces, Type, _, Target), not joins_hit, shot_is(shot(Firing, _, _, Effect, _, _)), so_far_dealt(Earlier).
is_held :- shot_is(shot(_, _, Sub, Effect, _, _)), goes_with_next(Sub, Effect).
marks(held_dice(Firing, Effect, Target, Dice)) :- volley(Firing, Target, Dice), is_held, Dice = dice(Effect, _, _, _, _).

unpacked(Dice) :- volley(_, _, Dice), not is_held.
unpacked(Earlier) :- unpacked(dice(_, _, _, _, Earlier)).
has_dice :- unpacked(dice(_, Count, _, _, _)), Count > 0.
marks(blow_dice(volley(Firing, Dice), Effect - Last, Count, Faces, 0, Type, "")) :-
    volley(Firing, _, Dice), Dice = dice(Last, _, _, _, _), unpacked(dice(Effect, Count, Faces, Type, _)), Effect < Last,
    Count > 0.

is_magic :- has_dice, shot_is(shot(_, _, Sub, _, _, _)), inflicts_magic(Sub).
is_magic :- has_dice, done_by(Holder, _), upholds(Span, boon(Holder, magical, _)), Span != once.
starts(magical_damage(Holder)) :- is_magic, done_by(Holder, _).
then((10, 0), inflicts(Holder, Target, shared(volley(Firing, Dice), Count), Faces, Type, Save)) :-
    volley(Firing, Target, Dice), Dice = dice(_, Count, Faces, Type, _), has_dice, dealt(_, _, _, Save, _),
    done_by(Holder, _).
