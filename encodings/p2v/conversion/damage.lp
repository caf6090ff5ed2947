% Damage, resistance and weakness.
%
% Reads    rolled(Part, Source, Index, Dice, Faces, Flat)      a term of a formula
%          dealt_as(Feature, Type), damage_type(Type, CardType)
%          resistance(Type, Source, Amount), weakness(Type, Source, Amount), override(Part, Value)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined rolled/6.
#defined dealt_as/2.
#defined resistance/3.
#defined weakness/3.

halves(Part, Sum) :-
    rolled(Part, _, _, _, _, _), not override(Part, _),
    Sum = #sum { Dice * (Faces + 1) + 2 * Flat, Index : rolled(Part, _, Index, Dice, Faces, Flat) }.
rounded_up(Part, (Sum + 1) / 2) :- halves(Part, Sum), Sum > 0.
% Penalties never take a hit below 1 damage.
rounded_up(Part, 1) :- halves(Part, Sum), Sum <= 0.
ruling(Part, Average, damage_rounded_up) :- rounded_up(Part, Average), Average < 10.
ruling(Part, (Average + 2) / 5 * 5, damage_to_five) :- rounded_up(Part, Average), Average >= 10.
rests_on(Part, source(Source)) :- halves(Part, _), rolled(Part, Source, _, _, _, _).

% Damage of a type that the game lacks, such as bleed, still happens.
ruling(damage_type(Feature, CardType), CardType, type_kept) :- dealt_as(Feature, Type), damage_type(Type, CardType).

strongest(Type, Amount) :- resistance(Type, _, Amount), Amount = #max { Other : resistance(Type, _, Other) }.
ruling(resist(Type), (4 * Amount + 5) / 10, resistance_dice) :- strongest(Type, Amount), Amount > 1.
ruling(resist(Type), 1, resistance_dice) :- strongest(Type, 1).
rests_on(resist(Type), source(Source)) :- strongest(Type, Amount), resistance(Type, Source, Amount).

ruling(weak(Type), Amount, weakness_kept) :-
    weakness(Type, _, Amount), Amount = #max { Other : weakness(Type, _, Other) }.
rests_on(weak(Type), source(Source)) :- weakness(Type, Source, _).
