% First aid: an action and a Medicine check make a dying creature stable. A healer's kit needs no check.
%
% Reads    happens(tends(Who, Patient, Manner))     Manner is by_hand or with_kit
%          is_dying(Who), roll_result(Roll, Result)
% Derives  then(Order, is_stabilized(Patient))

#include "../../../../kb/dnd5e/scenes/combat.lp".

breaks(not_dying(Patient)) :- happens(tends(_, Patient, _)), not is_dying(Patient).
then(10, pays(Who, action)) :- happens(tends(Who, _, _)).
then(20, is_stabilized(Patient)) :- happens(tends(_, Patient, with_kit)).

aid_roll(roll(Key, Who, "check", Patient)) :- happens(tends(Who, Patient, by_hand)), step_number(Key).
marks(roll_uses(Roll, Skill); roll_against(Roll, dc(Goal))) :- aid_roll(Roll), first_aid_check(Skill, Goal).
then(20, d20(Roll); 30, aid_is_judged(Roll)) :- aid_roll(Roll).
then(10, is_stabilized(Patient)) :- happens(aid_is_judged(Roll)), Roll = roll(_, _, _, Patient), roll_result(Roll, success).
