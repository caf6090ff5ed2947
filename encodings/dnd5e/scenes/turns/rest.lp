% Rests. A long one restores every hit point and spell slot, and lifts a level of exhaustion. Hit Dice are spent with `heal`.
%
% Reads    happens(takes_rest(Length)), named_sleeper(Who)
% Derives  the state long_rest_ended(Who, Seconds), then(Order, Happening)

#include "../../../../kb/dnd5e/scenes/combat.lp".

breaks(no_rest_in_encounter) :- happens(takes_rest(_)), in_encounter.
breaks(is_dead(Who)) :- happens(takes_rest(_)), named_sleeper(Who), dead(Who).
breaks(not_a_creature(Who)) :- happens(takes_rest(_)), named_sleeper(Who), not creature(Who).

sleeper(Who) :- happens(takes_rest(_)), named_sleeper(Who), creature(Who).
sleeper(Who) :- happens(takes_rest(_)), not named_sleeper(_), creature(Who), not dead(Who).
then((0, 0), passes(Seconds)) :- happens(takes_rest(Length)), rest_seconds(Length, Seconds).

gains_nothing(Who) :- happens(takes_rest("long-rest")), sleeper(Who), hp(Who, 0).
tells(1, too_hurt_to_rest(Who)) :- gains_nothing(Who).
tells(0, has_rested(Who, Length)) :- happens(takes_rest(Length)), sleeper(Who), not gains_nothing(Who).

recovers(Who, Number) :- happens(takes_rest("long-rest")), sleeper(Who), id(Who, Number), not gains_nothing(Who).
then((Number, 1), assigns(Who, "EXHAUSTED", Level - 1)) :- recovers(Who, Number), attribute(Who, "EXHAUSTED", Level), Level > 0.
then((Number, 2), regains_hp(Who, Most + Withheld - Points)) :-
    recovers(Who, Number), hp(Who, Points), max_hp(Who, Most), Withheld = #sum { Lost : hp_withheld(Who, Lost) },
    Points < Most + Withheld.
then((Number, 2), regains_slots(Who)) :- recovers(Who, Number), slots_spent(Who, _).
then((Number, 2), temp_hp_end(Who, untimed)) :- recovers(Who, Number), temp_hp(Who, Points), Points > 0.

wakes_at(Who, Now + Seconds) :- recovers(Who, _), clock(Now), rest_seconds("long-rest", Seconds).
sets(long_rest_ended(Who), Time) :- wakes_at(Who, Time).
doubts(rests_too_soon(Who)) :-
    wakes_at(Who, Time), long_rest_ended(Who, Last), seconds_between_long_rests(Least), Time - Last < Least.

then((Number, 3), occurs(rests(Who, Length))) :-
    happens(takes_rest(Length)), sleeper(Who), id(Who, Number), not gains_nothing(Who).
