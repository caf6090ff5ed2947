% Dying: helpless at 0 HP, recovery checks, elimination, and getting up again.
%
% Reads    happens(hurt(Who, Amount, Before, Blow)), happens(healed(Who, Regained)), happens(eliminated(Who))
%          blow_is(Blow, strike), hp(Who, Points), passes_recovery(Who), recovery_bonus(Feature, Bonus), dead(Who)
% Derives  the state dead(Who); window(would_recover(Who)); the hooks falls_helpless(Who) and died(Who)

#include "../../../../kb/p2v/scenes/features.lp".

then(15, falls_helpless(Who)) :- happens(scene_opens), hp(Who, 0).
then(10, falls_helpless(Who)) :- happens(hurt(Who, _, Before, _)), Before > 0, hp(Who, 0).
tells(0, starts_dying(Who)) :- happens(falls_helpless(Who)).
then(10, gains(Who, "helpless", 0, nobody, forever)) :- happens(falls_helpless(Who)).
then(20, gains(Who, "prone", 0, nobody, forever)) :- happens(falls_helpless(Who)), not condition(Who, "prone", _).

then(10, loses(Who, "helpless")) :- happens(healed(Who, _)).

% ---- Recovery checks

then(10, faces_recovery(Who)) :- happens(hurt(Who, _, 0, Blow)), blow_is(Blow, strike).
then(8, faces_recovery(Who)) :- happens(turn_ends(Who)).
is_dying(Who) :- happens(faces_recovery(Who)), hp(Who, 0), not dead(Who).
then(10, window(would_recover(Who)); 20, checks_recovery(Who)) :- happens(faces_recovery(Who)), is_dying(Who).

tells(0, recovery_passed_unrolled(Who)) :- happens(checks_recovery(Who)), passes_recovery(Who).
rolls(dice(recovery, 1, 6)) :- happens(checks_recovery(Who)), not passes_recovery(Who).
recovery_roll(Face + Extra) :-
    happens(checks_recovery(Who)), answer(dice(recovery, 1, 6), Face),
    Extra = #sum { Bonus, Feature : has(Who, Feature), recovery_bonus(Feature, Bonus) }.
tells(0, recovery_passed(Who, Roll)) :- happens(checks_recovery(Who)), recovery_roll(Roll), Roll > 3.
tells(0, recovery_failed(Who, Roll)) :- happens(checks_recovery(Who)), recovery_roll(Roll), Roll <= 3.
then(10, eliminated(Who)) :- happens(checks_recovery(Who)), recovery_roll(Roll), Roll <= 3.

% ---- Elimination

breaks(is_eliminated(Who)) :- happens(eliminated(Who)), dead(Who).
starts(dead(Who)) :- happens(eliminated(Who)).
sets(hp(Who), 0) :- happens(eliminated(Who)).
tells(0, is_removed_from_play(Who)) :- happens(eliminated(Who)).
ends(effect(Who, Slug, Instance); effect_source(Instance)) :- happens(eliminated(Who)), effect(Who, Slug, Instance, _).
then(10, refresh(Who); 20, died(Who)) :- happens(eliminated(Who)).
