% Temporary Hit Points: a creature has them from one source at a time, and they end with it.
%
% Reads    happens(gains_temp_hp(Who, Amount))
%          happens(offered_temp_hp(Who, Amount, Source, Choice))    Choice is higher, or new if the creature prefers them
%          happens(temp_hp_end(Who, Source))
%          temp_hp(Who, Points), temp_hp_source(Who, Source), dead(Who)
% Derives  sets(temp_hp(Who), Points), sets(temp_hp_source(Who), Source)

then(10, offered_temp_hp(Who, Amount, untimed, higher)) :- happens(gains_temp_hp(Who, Amount)).

temp_hp_taken :-
    happens(offered_temp_hp(Who, Amount, _, _)), temp_hp(Who, Points), Amount >= Points, Amount > 0, not dead(Who).
temp_hp_taken :- happens(offered_temp_hp(Who, _, _, new)), not dead(Who).

sets(temp_hp(Who), Amount) :- happens(offered_temp_hp(Who, Amount, _, _)), temp_hp_taken.
sets(temp_hp_source(Who), Source) :- happens(offered_temp_hp(Who, _, Source, _)), temp_hp_taken.

tells(1, temp_hp_gained(Who, Amount)) :- happens(offered_temp_hp(Who, Amount, _, _)), temp_hp_taken, temp_hp(Who, 0).
tells(1, temp_hp_replaced(Who, Amount, Points)) :-
    happens(offered_temp_hp(Who, Amount, _, _)), temp_hp_taken, temp_hp(Who, Points), Points > 0.
tells(1, temp_hp_kept(Who, Points, Amount)) :-
    happens(offered_temp_hp(Who, Amount, _, _)), not temp_hp_taken, temp_hp(Who, Points), Points > 0.
tells(1, hp_past_healing(Who)) :- happens(offered_temp_hp(Who, _, _, _)), dead(Who).

sets(temp_hp(Who), 0) :- happens(temp_hp_end(Who, Source)), temp_hp_source(Who, Source).
ends(temp_hp_source(Who)) :- happens(temp_hp_end(Who, Source)), temp_hp_source(Who, Source).
tells(1, temp_hp_ended(Who, Points)) :-
    happens(temp_hp_end(Who, Source)), temp_hp_source(Who, Source), temp_hp(Who, Points), Points > 0.
