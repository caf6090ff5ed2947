% Effects that are over at once: damage, healing, movement and destruction.
%
% Reads    happens(performs(Shot, Any)), point_aimed_at(Point), type_of_damage(Type), inflicts_magic(Subfeature)
% Derives  then(Order, Happening), the state extra_damage(Roller, Count, Faces, Type, Label)

#include "shots.lp".

#const most_dice = 1000.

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
    dealt(Count, Faces, _, _, _), done_by(_, Name), Count > 0, #count { 1 : Count > most_dice; 1 : Faces < 1 } > 0.
breaks(no_such_damage(Name, Type)) :- dealt(_, _, Type, _, _), done_by(_, Name), not type_of_damage(Type).
starts(extra_damage(Holder, Count, Faces, Type, Name)) :-
    dealt(Count, Faces, Type, _, _), Count > 0, joins_hit, done_by(Holder, Name).
is_magic :- dealt(_, _, _, _, _), shot_is(shot(_, _, Sub, _, _, _)), inflicts_magic(Sub).
is_magic :- dealt(_, _, _, _, _), done_by(Holder, _), upholds(Span, boon(Holder, magical, _)), Span != once.
starts(magical_damage(Holder)) :- is_magic, dealt(Count, _, _, _, _), Count > 0, not joins_hit, done_by(Holder, _).
then((10, 0), inflicts(Holder, Target, shared(volley(Firing, Effect, Count, Faces, Type), Count), Faces, Type, Save)) :-
    dealt(Count, Faces, Type, Save, Target), Count > 0, not joins_hit, done_by(Holder, _),
    shot_is(shot(Firing, _, _, Effect, _, _)).
