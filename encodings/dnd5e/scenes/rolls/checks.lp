% Ability checks and saving throws, as an event or a feature calls for them.
%
% Reads    happens(ability_check(Who, Skill, Other, Sense, Difficulty)), happens(checks(Who, Skill))
%          happens(saving_throw(Who, Source, Ability, Difficulty, threat(Class, Magical)))
% Derives  then(Order, d20(Roll)), and its marks

#include "../../../../kb/dnd5e/scenes/conditions.lp".

called_roll(roll(Key, Who, "check", Other), Skill) :- happens(ability_check(Who, Skill, Other, _, _)), step_number(Key).
called_roll(roll(Key, Who, "check", ""), Skill) :- happens(checks(Who, Skill)), step_number(Key).
called_roll(roll(Key, Who, "save", Source), Ability) :- happens(saving_throw(Who, Source, Ability, _, _)), step_number(Key).

breaks(no_such_roll(Skill)) :- called_roll(_, Skill), not ability_of(Skill, _).
breaks(is_dead(Who)) :- happens(ability_check(Who, _, _, _, _)), dead(Who).
breaks(not_a_creature(Who)) :- happens(ability_check(Who, _, _, _, _)), not creature(Who).
breaks(is_senseless(Who, Name)) :- happens(ability_check(Who, _, _, _, _)), condition(Who, Name, _), numbs(Name).
breaks(is_dead(Who)) :- happens(saving_throw(Who, _, _, _, _)), dead(Who).
marks(roll_uses(Roll, Skill)) :- called_roll(Roll, Skill).
then(10, d20(Roll)) :- called_roll(Roll, _).

marks(roll_against(Roll, dc(Goal))) :- called_roll(Roll, _), happens(ability_check(_, _, _, _, Goal)), Goal != none.
marks(roll_against(Roll, dc(Goal))) :- called_roll(Roll, _), happens(saving_throw(_, _, _, Goal, _)).

marks(roll_trait(Roll, "ROLL.SENSE", Sense)) :- called_roll(Roll, _), happens(ability_check(_, _, _, Sense, _)).
marks(roll_trait(Roll, "ROLL.CLASS", Class); roll_trait(Roll, "ROLL.MAGICAL", Magical)) :-
    called_roll(Roll, _), happens(saving_throw(_, _, _, _, threat(Class, Magical))).
