% Formulas: a step has the core evaluate a part of a subfeature, and supplies the relations that it turns out to need.
%
% Reads    reckons(Trial)              Trial is trial(Part, Creature, Any, Target)
%          discarded(Trial)            what it stores is not kept
%          seeks_any(Part, Holder)     its conditions speak of `any`, so each other creature is tried
%          relation_value(Name, First, Second, Value), use_target(Who), aimed_at(Toward), latest_roll(Who, Total)
% Derives  passes(Trial, Any), falls_short(Trial, Why), deciding(Trial, Question), explains(Trial, Ground)
%          unsettled(Trial, Text)      it rests on something that the scene does not say
%          suspended                   a roll comes first, and then this happening again
%          point_aimed_at(Point), wanted_relation(Name, First, Second)
%          the state rolled(Part, Position, Who, Total) and rolling_for(Part)

#include "../relations.lp".

point_aimed_at(Point) :- use_target(Point), noun(Point, "point in space").
point_aimed_at(Point) :- aimed_at(Point), not noun(Target, "point in space") : use_target(Target).

% ---- Who `any` may be. With nobody else in the scene, the rest of the formula may still settle it.

other_creature(Trial, Any) :-
    reckons(Trial), Trial = trial(Part, Creature, _, _), seeks_any(Part, Holder), creature(Any), not dead(Any),
    Any != Holder, Any != Creature.
tried_with(Trial, Number, Any) :- other_creature(Trial, Any), id(Any, Number).
tried_with(Trial, 0, "") :-
    reckons(Trial), Trial = trial(Part, _, _, _), seeks_any(Part, _), not other_creature(Trial, _).
tried_with(Trial, 0, Any) :- reckons(Trial), Trial = trial(Part, _, Any, _), not seeks_any(Part, _).

% ---- An answer that wants relations leads to the same question, with their values.

attempt(Trial, Number, reckoning(Part, parties(Creature, Any, Target), nothing)) :-
    tried_with(Trial, Number, Any), Trial = trial(Part, Creature, _, Target).
attempt(Trial, Number, reckoning(Part, Parties, Known)) :-
    attempt(Trial, Number, Question), gathered(Question, Count, Known), Question = reckoning(Part, Parties, _),
    Count > 0, not answer(Question, wants(Count + 1, _, _)).
asks(Question) :- attempt(_, _, Question).

gathered(reckoning(Part, Parties, Known), 0, Known) :- answer(reckoning(Part, Parties, Known), wants(1, _, _)).
gathered(Question, Count + 1, also(Known, Position, Value)) :-
    gathered(Question, Count, Known), answer(Question, wants(Count + 1, Position, Relation)),
    Question = reckoning(Part, _, _), supplied(Part, Position, Relation, Value).

sought(Part, Position, Relation) :- answer(reckoning(Part, _, _), wants(_, Position, Relation)).
operand_is(Operand, Operand) :- sought(_, _, relation(_, Operand, _)), Operand != aimed_point.
operand_is(Operand, Operand) :- sought(_, _, relation(_, _, Operand)), Operand != aimed_point.
operand_is(aimed_point, Point) :- sought(_, _, _), point_aimed_at(Point).
operand_is(aimed_point, nobody) :- sought(_, _, _), not point_aimed_at(_).
meant(relation(Name, Left, Right), Name, First, Second) :-
    sought(_, _, relation(Name, Left, Right)), operand_is(Left, First), operand_is(Right, Second).

of_nobody(Relation) :- meant(Relation, _, nobody, _).
of_nobody(Relation) :- meant(Relation, _, _, nobody).
wanted_relation(Name, First, Second) :- meant(Relation, Name, First, Second), not of_nobody(Relation), Name != "roll".

% Where the map cannot show who is in an area, those that the event names are, and no others.
off_the_map(Relation, Who) :-
    meant(Relation, "in", Who, Area), not of_nobody(Relation), not relation_value("in", Who, Area, _), use_target(Named),
    creature(Named).
by_naming(Relation, 1) :- off_the_map(Relation, Who), use_target(Who).
by_naming(Relation, 0) :- off_the_map(Relation, Who), not use_target(Who).

supplied(Part, Position, Relation, nobody) :- sought(Part, Position, Relation), of_nobody(Relation).
supplied(Part, Position, Relation, Value) :-
    sought(Part, Position, Relation), meant(Relation, Name, First, Second), relation_value(Name, First, Second, Value).
supplied(Part, Position, Relation, unknown) :-
    sought(Part, Position, Relation), meant(Relation, Name, First, Second), wanted_relation(Name, First, Second),
    not relation_value(Name, First, Second, _), not by_naming(Relation, _).
supplied(Part, Position, Relation, Value) :- sought(Part, Position, Relation), by_naming(Relation, Value).
supplied(Part, Position, relation("roll", Who, Type), Total) :-
    sought(Part, Position, relation("roll", Who, Type)), rolled(Part, Position, Who, Total).

% ---- A roll is a check like any other. Its total is kept, so the dice are taken once however often this is solved.

held_by(Trial, Number, Question) :- attempt(Trial, Number, Question), answer(Question, holds).
roll_wanted((Number, Part, Position, Who, Type)) :-
    attempt(Trial, Number, Question), answer(Question, wants(_, Position, relation("roll", Who, Type))), Who != nobody,
    Question = reckoning(Part, _, _), not rolled(Part, Position, Who, _), not held_by(Trial, _, _).
next_roll(Roll) :- roll_wanted(Roll), Roll <= Other : roll_wanted(Other).
suspended :- next_roll(_).

starts(rolling_for(Part)) :- next_roll((_, Part, _, _, _)).
then((0, 1), checks(Who, Type)) :- next_roll((_, _, _, Who, Type)).
then((0, 2), notes_roll(Part, Position, Who)) :- next_roll((_, Part, Position, Who, _)).
then((0, 3), Happening) :- suspended, happens(Happening).

sets(rolled(Part, Position, Who), Total) :- happens(notes_roll(Part, Position, Who)), latest_roll(Who, Total).
sets(rolled(Part, Position, Who), 0) :- happens(notes_roll(Part, Position, Who)), not latest_roll(Who, _).
ends(rolling_for(Part)) :- happens(notes_roll(Part, _, _)).
ends(rolled(Part, Position, Who)) :- reckons(trial(Part, _, _, _)), rolled(Part, Position, Who, _), not suspended.

% ---- The verdict. The first creature that will do is `any`.

missed_by(Trial, Number, Question, Text) :- attempt(Trial, Number, Question), answer(Question, fails(Text)).
missed_by(Trial, Number, Question, Text) :- attempt(Trial, Number, Question), answer(Question, unsettled(Text)).

deciding(Trial, Question) :-
    held_by(Trial, Number, Question), not suspended, Number <= Other : held_by(Trial, Other, _).
deciding(Trial, Question) :-
    missed_by(Trial, Number, Question, _), not held_by(Trial, _, _), not suspended,
    Number <= Other : missed_by(Trial, Other, _, _).

passes(Trial, Any) :-
    deciding(Trial, Question), answer(Question, holds), Question = reckoning(_, parties(_, Any, _), _).
unsettled(Trial, Text) :-
    deciding(Trial, _), not passes(Trial, _), attempt(Trial, _, Question), answer(Question, unsettled(Text)).

among_several(Trial) :- other_creature(Trial, One), other_creature(Trial, Another), One < Another.
falls_short(Trial, Text) :- deciding(Trial, Question), answer(Question, fails(Text)), not among_several(Trial).
falls_short(Trial, cannot_be_told(Text)) :-
    deciding(Trial, Question), answer(Question, unsettled(Text)), not among_several(Trial).
falls_short(Trial, no_other_will_do) :- deciding(Trial, _), not passes(Trial, _), among_several(Trial).

explains(Trial, Question) :- deciding(Trial, Question), not falls_short(Trial, no_other_will_do).
explains(Trial, tried_as_any(Any, Text)) :-
    falls_short(Trial, no_other_will_do), missed_by(Trial, _, reckoning(_, parties(_, Any, _), _), Text).

then((1, (Trial, Number)), changes(Place, Value, Value, forever)) :-
    deciding(Trial, Question), answer(Question, stores(Number, Place, Value)), not discarded(Trial).
