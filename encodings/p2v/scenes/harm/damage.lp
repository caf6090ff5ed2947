% Damage on its way to a creature's HP: immunity, then resistance, then weakness, then reactions. Also healing.
%
% Reads    happens(harms(Who, Amount, Type)), happens(suffers(Who, Amount, Blow)), happens(mends(Who, Amount))
%          blow_type(Blow, Type), blow_from(Blow, Who)       marked by whoever deals it
%          happens(takes_damage(Who)), stated_damage(Blow, Amount), stated_persistent(Type, Amount)
% Derives  the state incoming(Blow, Amount) and pending_blow_from(Blow, Who), while window(would_take_damage(Who, Blow))
%          and window(would_drop(Who, Blow)) are open

marks(blow_type(blow(Step), Type)) :- happens(harms(_, _, Type)), step_number(Step).
then(10, suffers(Who, Amount, blow(Step))) :- happens(harms(Who, Amount, _)), step_number(Step).

breaks(is_eliminated(Who)) :- happens(takes_damage(Who)), dead(Who).
then((1, Blow), suffers(Who, Amount, Blow)) :- happens(takes_damage(Who)), stated_damage(Blow, Amount).
then((2, Type), afflicted(Who, Type, Amount)) :- happens(takes_damage(Who)), stated_persistent(Type, Amount).

% ---- Defenses, as ../../damage.lp rules on them

asks(defended(Who, Amount, Blow)) :- happens(suffers(Who, Amount, Blow)), Amount > 0, not dead(Who).
ruled_on_blow(Ruling) :- happens(suffers(_, _, _)), answer(defended(_, _, _), Ruling).
tells(0, is_healed_by(Who, Type)) :- happens(suffers(Who, _, _)), ruled_on_blow(defense("healed", Type, _)).
then(10, heals(Who, Amount)) :- happens(suffers(Who, Amount, _)), ruled_on_blow(defense("healed", _, _)).

asks(each_d6(Dice)) :- happens(suffers(_, _, _)), ruled_on_blow(dice_to_roll(Dice)), Dice > 0.
high_dice(Count) :-
    happens(suffers(_, _, _)), Count = #count { Place : answer(each_d6(_), die(Place, Face)), Face >= 4 }.
left_to_suffer(Left) :- happens(suffers(_, _, _)), high_dice(Count), ruled_on_blow(leaves(Count, Left)), Left > 0.

tells(0, takes_no_harm(Who, Type)) :- happens(suffers(Who, _, _)), ruled_on_blow(defense("immune", Type, _)).
tells(1, resistance_rolled(Who, Faces, 5 * Count)) :-
    happens(suffers(Who, _, _)), answer(each_d6(_), faces(Faces)), high_dice(Count).
tells(2, weakness_adds(Who, Extra)) :-
    happens(suffers(Who, _, _)), left_to_suffer(_), ruled_on_blow(defense("weak", _, Extra)).

% ---- Reactions

sets(incoming(Blow), Left) :- happens(suffers(_, _, Blow)), left_to_suffer(Left).
sets(pending_blow_from(Blow), Other) :- happens(suffers(_, _, Blow)), left_to_suffer(_), blow_from(Blow, Other).
then(10, window(would_take_damage(Who, Blow)); 20, may_drop(Who, Blow); 30, blow_lands(Who, Blow)) :-
    happens(suffers(Who, _, Blow)), left_to_suffer(_).

then(10, window(would_drop(Who, Blow))) :-
    happens(may_drop(Who, Blow)), incoming(Blow, Amount), hp(Who, Points), temp_hp(Who, Temporary), Points > 0,
    Amount >= Points + Temporary.
ends(incoming(Blow); pending_blow_from(Blow)) :- happens(blow_lands(_, Blow)).
then(10, loses_hp(Who, Amount, Blow)) :- happens(blow_lands(Who, Blow)), incoming(Blow, Amount), Amount > 0.

% ---- Healing, as ../../healing.lp rules on it

breaks(is_eliminated(Who)) :- happens(mends(Who, _)), dead(Who).
asks(mended(Who)) :- happens(mends(Who, _)).
tells(0, is_hurt_by_healing(Who)) :- happens(mends(Who, _)), answer(mended(Who), "harms").
then(10, harms(Who, Amount, "healing")) :- happens(mends(Who, Amount)), answer(mended(Who), "harms").
tells(0, takes_no_healing(Who)) :- happens(mends(Who, _)), answer(mended(Who), "nothing").
then(10, heals(Who, Amount)) :- happens(mends(Who, Amount)), answer(mended(Who), "heals").
