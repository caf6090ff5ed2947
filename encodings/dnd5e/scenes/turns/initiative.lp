% Initiative: a Dexterity check each, highest first. A tie goes to whoever the scene lists first.
%
% Reads    happens(initiative), stated_place(Who, Place), stated_initiative(Who, Result), roll_total(Roll, Total)
% Derives  the state place(Who, Place)

joins_fight(Who, Number) :- happens(initiative), creature(Who), id(Who, Number), not dead(Who), not stated_place(_, _).
breaks(order_is_set) :- happens(initiative), place(_, _).
breaks(not_a_creature(Who)) :- happens(initiative), stated_place(Who, _), not creature(Who).
breaks(not_a_creature(Who)) :- happens(initiative), stated_initiative(Who, _), not creature(Who).

then((0, 0), begins_encounter) :- happens(initiative), not in_encounter.
sets(place(Who), Place + 1) :- happens(initiative), stated_place(Who, Place).

initiative_roll(roll(initiative, Who, "check", ""), Number) :- joins_fight(Who, Number), not stated_initiative(Who, _).
marks(roll_uses(Roll, "dex"); roll_called(Roll, "initiative")) :- initiative_roll(Roll, _).
then((1, Number), d20(Roll)) :- initiative_roll(Roll, Number).
then((2, 0), initiative_is_ranked) :- happens(initiative), not stated_place(_, _).
then((3, 0), announces_order) :- happens(initiative).

initiative_count(Who, Result) :- happens(initiative_is_ranked), stated_initiative(Who, Result).
initiative_count(Who, Result) :- happens(initiative_is_ranked), roll_total(roll(initiative, Who, _, _), Result).
sets(place(Who), Place) :-
    initiative_count(Who, Result), id(Who, Number),
    Place = #count { Other : initiative_count(Other, Count), id(Other, Listed), (-Count, Listed) <= (-Result, Number) }.
