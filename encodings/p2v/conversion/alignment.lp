% Alignment, from the traits that place a creature in the table of nine.
%
% Reads    trait(Trait), leaning(Trait, Axis, Place), alignment(Name, Row, Column), override(Part, Value)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined trait/1.

leans(Axis, Place) :- trait(Trait), leaning(Trait, Axis, Place).
% Opposed traits cancel.
stands(Axis, 1 + Shift) :- Axis = ("row"; "column"), Shift = #sum { Place - 1 : leans(Axis, Place) }.
ruling(stat("alignment"), Name, alignment) :-
    alignment(Name, Row, Column), stands("row", Row), stands("column", Column), not override(stat("alignment"), _).
rests_on(stat("alignment"), source("traits")) :- not override(stat("alignment"), _).
