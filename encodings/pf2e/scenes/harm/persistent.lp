% Persistent damage: taken at the end of each turn, until a flat check or some help ends it.
%
% Reads    happens(persists(Who, Type, Lasting)), happens(turn_ends(Who)), happens(assist_recovery(Helper, Who, Type, Difficulty))
%          persistent(Who, Type, lasting(Formula, Size, Difficulty, Dice))    Size orders formulas by their averages
%          answer(persistent_dc(Who, Type, Usual), What)    dc(Difficulty) as its rules alter it, and option(Option)
% Derives  sets(persistent(Who, Type), Lasting), then(Order, deals(ongoing(Number), Who, full))

%% Beginning: of one type, only the greater counts

persistent_outdone(Formula) :-
    happens(persists(Who, Type, lasting(_, Size, _, _))), persistent(Who, Type, lasting(Formula, Greater, _, _)),
    Greater > Size.
persistent_begins(Who, Type, Lasting) :-
    happens(persists(Who, Type, Lasting)), not persistent_outdone(_), not dead(Who).
sets(persistent(Who, Type), Lasting) :- happens(persists(_, _, _)), persistent_begins(Who, Type, Lasting).
tells(1, persistent_gained(Who, Formula, Type)) :-
    happens(persists(_, _, _)), persistent_begins(Who, Type, lasting(Formula, _, _, _)).
tells(1, persistent_kept(Who, Formula, Type)) :- happens(persists(Who, Type, _)), persistent_outdone(Formula).
then(10, gains(Who, "persistent-damage", 0, nobody, forever)) :-
    happens(persists(Who, _, _)), not dead(Who), not effect(Who, "persistent-damage", _, _).

%% Each turn: all types come as one blow, so that dying rises once

then(20, persistent_bites(Who)) :- happens(turn_ends(Who)), persistent(Who, _, _).

tells(1, persistent_comes(Who)) :- happens(persistent_bites(Who)), persistent(Who, _, _).
marks(ongoing_damage(ongoing(Number), Dice)) :-
    happens(persistent_bites(Who)), step_number(Number), persistent(Who, _, lasting(_, _, _, Dice)).
marks(damage_is(ongoing(Number), persistent)) :- happens(persistent_bites(_)), step_number(Number).
then(10, plain_roll(ongoing(Number))) :- happens(persistent_bites(Who)), step_number(Number), persistent(Who, _, _).
then(20, deals(ongoing(Number), Who, full)) :-
    happens(persistent_bites(Who)), step_number(Number), persistent(Who, _, _).
then(30, shakes_off(Who, Type, Difficulty)) :-
    happens(persistent_bites(Who)), persistent(Who, Type, lasting(_, _, Difficulty, _)).

tells(1, persistent_check(Who, Type)) :- happens(shakes_off(Who, Type, _)), persistent(Who, Type, _).
asks(persistent_dc(Who, Type, Usual)) :- happens(shakes_off(Who, Type, Usual)), persistent(Who, Type, _).
cites(persistent_check(Who, Type), persistent_dc(Who, Type, Usual)) :-
    happens(shakes_off(Who, Type, Usual)), answered(_).
then(10, check(Who, "pd-recovery-check", dc(Difficulty), shake_off_rolled(Number, Who, Type))) :-
    happens(shakes_off(Who, Type, _)), answer(persistent_dc(Who, Type, _), dc(Difficulty)), step_number(Number).
marks(circumstance(shake_off_rolled(Number, Who, Type), option(Option))) :-
    happens(shakes_off(Who, Type, _)), step_number(Number), answer(persistent_dc(Who, Type, _), option(Option)).
then(10, persistent_stops(Who, Type)) :-
    happens(shake_off_rolled(Number, Who, Type)),
    degree(shake_off_rolled(Number, Who, Type), ("success"; "critical-success")).

%% Help

breaks(persistent_absent(Who, Type)) :- happens(assist_recovery(_, Who, Type, _)), not persistent(Who, Type, _).
marks(action_trait(Helper, "assist-recovery", "manipulate")) :- happens(assist_recovery(Helper, _, _, _)).
then(10, acts(Helper, "assist-recovery", actions(2), shakes_off(Who, Type, Difficulty))) :-
    happens(assist_recovery(Helper, Who, Type, Difficulty)), Difficulty != usual.
then(10, acts(Helper, "assist-recovery", actions(2), shakes_off(Who, Type, Difficulty))) :-
    happens(assist_recovery(Helper, Who, Type, usual)), persistent(Who, Type, lasting(_, _, Difficulty, _)).

%% Ending

breaks(persistent_absent(Who, Type)) :- happens(end_persistent(Who, Type)), not persistent(Who, Type, _).
then(10, persistent_stops(Who, Type)) :- happens(end_persistent(Who, Type)).
then(30, persistent_stops(Who, "bleed")) :-
    happens(healed(Who, _)), hp(Who, Most), max_hp(Who, Most), persistent(Who, "bleed", _).

ends(persistent(Who, Type)) :- happens(persistent_stops(Who, Type)).
tells(1, persistent_ended(Who, Type)) :- happens(persistent_stops(Who, Type)).
then(10, loses(Who, "persistent-damage")) :-
    happens(persistent_stops(Who, Type)), Other = Type : persistent(Who, Other, _).
ends(persistent(Who, Type)) :- happens(lost(Who, "persistent-damage")), persistent(Who, Type, _).
ends(persistent(Who, Type)) :- happens(dies(Who)), persistent(Who, Type, _).

doubts(persistent_without_dice(Who)) :-
    happens(turn_ends(Who)), effect(Who, "persistent-damage", _, _), not persistent(Who, _, _).
