% Hit Points: they stay between 0 and the maximum. Temporary ones are lost first.
%
% Reads    happens(loses_hp(Who, Amount, Cause)), happens(heals(Who, Amount))
%          hp(Who, Points), max_hp(Who, Most), temp_hp(Who, Points), dead(Who)
%          unhealable(Who, Points)              so many of the maximum cannot be regained
% Derives  then(Order, hurt(Who, Amount, Before, Cause)), then(Order, healed(Who, Regained))
%
% What 0 Hit Points mean is for each game to say, when `hurt` happens.

%% Losing

hp_buffer(1, Points) :- happens(loses_hp(Who, _, _)), temp_hp(Who, Points).
hp_buffer(2, Points) :- happens(loses_hp(Who, _, _)), hp(Who, Points).
hp_buffer_ahead(Place, Ahead) :-
    happens(loses_hp(_, _, _)), hp_buffer(Place, _),
    Ahead = #sum { Points, Earlier : hp_buffer(Earlier, Points), Earlier < Place }.
hp_buffer_loses(Place, Lost, Points - Lost) :-
    happens(loses_hp(_, Amount, _)), hp_buffer(Place, Points), hp_buffer_ahead(Place, Ahead), Amount > Ahead,
    Lost = #min { Any : Any = (Points; Amount - Ahead) }.

sets(temp_hp(Who), Left) :- happens(loses_hp(Who, _, _)), hp_buffer_loses(1, _, Left).
sets(hp(Who), Left) :- happens(loses_hp(Who, _, _)), hp_buffer_loses(2, _, Left).

tells(1, temp_hp_absorb(Who, Lost, Left)) :- happens(loses_hp(Who, _, _)), hp_buffer_loses(1, Lost, Left), Lost > 0.
tells(3, hp_fall(Who, Lost, Left, Most)) :-
    happens(loses_hp(Who, _, _)), hp_buffer_loses(2, Lost, Left), Lost > 0, max_hp(Who, Most).

then(10, hurt(Who, Amount, Before, Cause)) :- happens(loses_hp(Who, Amount, Cause)), hp(Who, Before).

%% Healing

hp_missing(Most - Barred - Points) :-
    happens(heals(Who, _)), hp(Who, Points), max_hp(Who, Most), not dead(Who),
    Barred = #sum { Lost : unhealable(Who, Lost) }.
hp_regained(Regained) :-
    happens(heals(_, Amount)), hp_missing(Missing), Regained = #min { Any : Any = (Amount; Missing) }, Regained > 0.

sets(hp(Who), Points + Regained) :- happens(heals(Who, _)), hp(Who, Points), hp_regained(Regained).
tells(1, hp_rise(Who, Regained, Points + Regained, Most)) :-
    happens(heals(Who, _)), hp(Who, Points), hp_regained(Regained), max_hp(Who, Most).
tells(1, hp_none_regained(Who)) :- happens(heals(Who, _)), not hp_regained(_), not dead(Who).
tells(1, hp_past_healing(Who)) :- happens(heals(Who, _)), dead(Who).
then(10, healed(Who, Regained)) :- happens(heals(Who, _)), hp_regained(Regained).
