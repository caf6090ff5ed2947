% Concentration: one spell at a time, which damage may break, and which ends when its caster cannot act.
%
% Reads    happens(casts(Who, Spell, School, Level)), spell_takes_concentration, spell_lasts(Seconds)
%          happens(hurt(Who, Amount, Before, Cause)), happens(loses_concentration(Who)), happens(spell_is_ended(Who, Spell))
%          spell_from(Target, Spell, Caster), roll_result(Roll, Result)
% Derives  the state concentrating(Who, Spell)

#include "../../../../kb/dnd5e/scenes/combat.lp".

then(17, loses_concentration(Who); 18, concentrates(Who, Spell)) :- happens(casts(Who, Spell, _, _)), spell_takes_concentration.
sets(concentrating(Who), Spell) :- happens(concentrates(Who, Spell)).
tells(0, is_concentrating(Who, Spell)) :- happens(concentrates(Who, Spell)).
then(10, lasts(concentration_of(Who), Who, seconds(Seconds))) :- happens(concentrates(Who, _)), spell_lasts(Seconds).

% ---- Damage. At 0 hit points it is lost without a roll.

shaken(roll(Key, Who, "save", ""), Goal) :-
    happens(hurt(Who, Amount, _, _)), concentrating(Who, _), not hp(Who, 0), step_number(Key),
    least_concentration_difficulty(Least), Goal = #max { Any : Any = (Least; Amount / 2) }.
marks(roll_uses(Roll, "con"); roll_against(Roll, dc(Goal)); roll_called(Roll, "a con save to concentrate")) :- shaken(Roll, Goal).
then(10, d20(Roll); 20, concentration_is_judged(Roll)) :- shaken(Roll, _).
then(10, loses_concentration(Who)) :-
    happens(concentration_is_judged(Roll)), Roll = roll(_, Who, _, _), roll_result(Roll, failure).

% ---- Its end

then(5, loses_concentration(Who)) :- happens(spell_is_ended(Who, Spell)), concentrating(Who, Spell).
then(10, expires(concentration_of(Who))) :- happens(loses_concentration(Who)), concentrating(Who, _).
let_go(Who, Spell) :- happens(expires(concentration_of(Who))), concentrating(Who, Spell).
ends(concentrating(Who)) :- let_go(Who, _).
tells(0, stops_concentrating(Who, Spell)) :- let_go(Who, Spell).
then(10, runs_out(spell_on(Target, Spell, Who))) :- let_go(Who, Spell), spell_from(Target, Spell, Who).
