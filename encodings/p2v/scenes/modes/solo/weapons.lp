% How far a monster's attacks go. A library.
%
% Reads    monster(Who), and the features of its card
% Derives  attack_range(Action, Kind, Squares)    Kind is melee, ranged, far (long range) or area

is_offensive(Action) :- monster(Who), is_strike(Who, Action).
is_offensive(Action) :- monster(Who), part_save(Who, Action, _, _, _).
is_offensive(Action) :- monster(Who), part_damage(Who, Action, _, _).

is_aimed(Action) :- is_offensive(Action), monster(Who), not feature_area(Who, Action, _, _).
attack_range(Action, melee, Squares) :- is_aimed(Action), monster(Who), feature_melee(Who, Action, Squares).
attack_range(Action, ranged, Squares) :- is_aimed(Action), monster(Who), feature_ranged(Who, Action, Squares).
attack_range(Action, far, Squares) :- is_aimed(Action), monster(Who), feature_long_range(Who, Action, Squares).
attack_range(Action, area, Size + Range) :-
    is_offensive(Action), monster(Who), feature_area(Who, Action, _, Size),
    Range = #sum { Squares : feature_ranged(Who, Action, Squares) }.
