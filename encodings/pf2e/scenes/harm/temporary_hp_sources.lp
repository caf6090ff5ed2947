% The temporary Hit Points that an event or an effect gives, and when they end.
%
% Reads    happens(temp_hp_given(Who, Amount, Choice, Duration)), happens(gained(Who, Slug)), happens(lost(Who, Slug))
%          answer(vitality(Who), temp_hp_on_arrival(Slug, Amount)), temp_hp_source(Who, Source)
% Derives  then(Order, offered_temp_hp(Who, Amount, Source, Choice)), then(Order, temp_hp_end(Who, Source))

then(10, offered_temp_hp(Who, Amount, temporary_hp(Who, Number), Choice)) :-
    happens(temp_hp_given(Who, Amount, Choice, _)), step_number(Number).
then(20, lasts(temporary_hp(Who, Number), Who, Duration)) :-
    happens(temp_hp_given(Who, _, _, Duration)), step_number(Number), Duration != forever.
then(10, temp_hp_end(Who, temporary_hp(Who, Number))) :- happens(expires(temporary_hp(Who, Number))).

asks(vitality(Who)) :- happens(gained(Who, _)).
then(10, offered_temp_hp(Who, Amount, effect(Slug), higher)) :-
    happens(gained(Who, Slug)), answer(vitality(Who), temp_hp_on_arrival(Slug, Amount)).
then(10, temp_hp_end(Who, effect(Slug))) :- happens(lost(Who, Slug)), temp_hp_source(Who, effect(Slug)).
