% Which of a creature's bonuses are lost to stacking, to what, and on how many statistics?

lost(Item, Rival, Type, Statistic) :-
    beaten_by(Modifier, Winner), modifier(Modifier, Statistic, Type), value(Modifier, Value), Value > 0,
    source(Modifier, Item), source(Winner, Rival).

wasted(Item, BeatenBy, Type, Statistics) :-
    lost(Item, BeatenBy, Type, _), Statistics = #count { Statistic : lost(Item, BeatenBy, Type, Statistic) }.

#show wasted/4.
