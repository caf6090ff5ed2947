% How far can each type of bonus take a selector, and what gives that much?
%
% Only plain numbers count, from items up to a level and from those that have none.

#const selector = "ac".
#const highest_level = 20.

too_high(Item) :- level(Item, Level), Level > highest_level.

bonus(Type, Amount, Item) :-
    offers(Rule, selector, Type), amount(Rule, Amount), Amount > 0, rule(Rule, Item, _), not too_high(Item).

sources(Type, Items) :- bonus(Type, _, _), Items = #count { Item : bonus(Type, _, Item) }.
highest(Type, Amount, Name) :-
    bonus(Type, Amount, Item), item(Item, _, Name), Amount = #max { Other : bonus(Type, Other, _) }.

#show sources/2.
#show highest/3.
