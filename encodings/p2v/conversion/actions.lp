% The cost, uses, range and area of a feature.
%
% Reads    actions(Feature, Source, Number), recharges(Feature, Source), frequency(Feature, Source, Number)
%          frightens_once(Feature, Source)
%          distance(Feature, Kind, Source, Feet)       Kind is melee, ranged, increment or area
%          area_reduction(From, Squares)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined actions/3.
#defined recharges/2.
#defined frequency/3.
#defined frightens_once/2.
#defined distance/4.

ruling(field(Feature, "cost"), Number, cost_kept) :- actions(Feature, _, Number), Number <= 2.
ruling(field(Feature, "cost"), 2, cost_reduced) :- actions(Feature, _, Number), Number > 2.
rests_on(field(Feature, "cost"), source(Source)) :- actions(Feature, Source, _).

ruling(field(Feature, "uses"), Number, uses_kept) :- frequency(Feature, _, Number).
rests_on(field(Feature, "uses"), source(Source)) :- frequency(Feature, Source, _).
ruling(field(Feature, "uses"), 2, recharge) :- recharges(Feature, _), not frequency(Feature, _, _).
rests_on(field(Feature, "uses"), source(Source)) :- recharges(Feature, Source), not frequency(Feature, _, _).
ruling(field(Feature, "uses"), 1, fear_once) :- frightens_once(Feature, _).
rests_on(field(Feature, "uses"), source(Source)) :- frightens_once(Feature, Source).

% A creature with no reach still strikes at what is next to it.
in_squares(Feature, Kind, Source, Feet / 5) :- distance(Feature, Kind, Source, Feet), Feet >= 5.
in_squares(Feature, Kind, Source, 1) :- distance(Feature, Kind, Source, Feet), Feet < 5.
fills("melee", "melee"; "ranged", "ranged"; "increment", ("ranged"; "long-range"); "area", "area").
rests_on(field(Feature, Field), source(Source)) :- distance(Feature, Kind, Source, _), fills(Kind, Field).
ruling(field(Feature, Field), Squares, squares) :-
    in_squares(Feature, Kind, _, Squares), fills(Kind, Field), Field != "long-range", Field != "area".
ruling(field(Feature, "long-range"), 2 * Squares, long_range) :- in_squares(Feature, "increment", _, Squares).

% A size that the table lacks may be no larger than the next one in it becomes.
area_limit(Feature, Limit) :- in_squares(Feature, "area", _, Squares), area_reduction(From, Limit), Squares <= From.
area_limit(Feature, Limit) :- in_squares(Feature, "area", _, _), Limit = #max { Each : area_reduction(_, Each) }.
shrinks_to(Feature, Limit) :-
    in_squares(Feature, "area", _, Squares), Limit = #min { Each : area_limit(Feature, Each) }, Limit < Squares.
ruling(field(Feature, "area"), Limit, area_reduced) :- shrinks_to(Feature, Limit).
ruling(field(Feature, "area"), Squares, squares) :- in_squares(Feature, "area", _, Squares), not shrinks_to(Feature, _).
