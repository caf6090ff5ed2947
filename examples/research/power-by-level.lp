% At what level does gear first give each size of item bonus to a skill, at each rarity?

#const skill = "athletics".

rarity_of(Item, Rarity) :- rarity(Item, Rarity).
rarity_of(Item, "common") :- item(Item, _, _), not rarity(Item, _).

gear(Amount, Rarity, Level, Item) :-
    offers(Rule, skill, "item"), amount(Rule, Amount), Amount > 0, rule(Rule, Item, _),
    item(Item, ("equipment"; "armor"; "weapon"; "shield"), _), level(Item, Level), rarity_of(Item, Rarity).

earliest(Amount, Rarity, Level, Name) :-
    gear(Amount, Rarity, Level, Item), item(Item, _, Name), Level = #min { Other : gear(Amount, Rarity, Other, _) }.

#show earliest/4.
