% Administer First Aid: Medicine, to stabilize a dying creature or to stop its bleeding.
%
% Reads    happens(first_aid(Helper, Who, Against, Difficulty))    Against is "dying" or "bleeding"; Difficulty is a number or usual
%          answer(vitality(Who), recovery_dc(Difficulty))
% Derives  then(Order, stabilizes(Who)), then(Order, shakes_off(Who, "bleed", Difficulty))

#include "../../../../kb/pf2e/scenes/dying.lp".

breaks(is_not_dying(Who)) :- happens(first_aid(_, Who, "dying", _)), not condition(Who, "dying", _).
breaks(persistent_absent(Who, "bleed")) :- happens(first_aid(_, Who, "bleeding", _)), not persistent(Who, "bleed", _).

asks(vitality(Who)) :- happens(first_aid(_, Who, "dying", usual)).
first_aid_dc(Difficulty) :- happens(first_aid(_, _, _, Difficulty)), Difficulty != usual.
first_aid_dc(Difficulty + Value + More) :-
    happens(first_aid(_, Who, "dying", usual)), answer(vitality(Who), recovery_dc(Difficulty)),
    condition(Who, "dying", Value),
    first_aid_above_recovery(More).

first_aid_outcome(first_aid_rolled(Number, Who, Against)) :-
    happens(first_aid(_, Who, Against, _)), step_number(Number).
marks(action_trait(Helper, "administer-first-aid", "manipulate")) :- happens(first_aid(Helper, _, _, _)).
marks(circumstance(Outcome, option("action:administer-first-aid"))) :-
    happens(first_aid(_, _, _, _)), first_aid_outcome(Outcome).
then(10, acts(Helper, "administer-first-aid", actions(2), check(Helper, "medicine", dc(Difficulty), Outcome))) :-
    happens(first_aid(Helper, _, _, _)), first_aid_dc(Difficulty), first_aid_outcome(Outcome).

first_aid_went(Degree) :-
    happens(first_aid_rolled(Number, Who, Against)), degree(first_aid_rolled(Number, Who, Against), Degree).
then(10, stabilizes(Who)) :- happens(first_aid_rolled(_, Who, "dying")), first_aid_went("success"; "critical-success").
then(10, dying_worsens(Who, 1)) :- happens(first_aid_rolled(_, Who, "dying")), first_aid_went("critical-failure").
then(10, shakes_off(Who, "bleed", Difficulty)) :-
    happens(first_aid_rolled(_, Who, "bleeding")), first_aid_went("success"; "critical-success"),
    assisted_dc(Difficulty).

first_aid_botched(ongoing(Number), Who) :-
    happens(first_aid_rolled(Number, Who, "bleeding")), first_aid_went("critical-failure").
marks(ongoing_damage(Roll, Dice)) :-
    happens(first_aid_rolled(_, _, _)), first_aid_botched(Roll, Who), persistent(Who, "bleed", lasting(_, _, _, Dice)).
then(10, plain_roll(Roll)) :- happens(first_aid_rolled(_, _, _)), first_aid_botched(Roll, _).
then(20, deals(Roll, Who, full)) :- happens(first_aid_rolled(_, _, _)), first_aid_botched(Roll, Who).
