% The enemies that a monster may go for. A library.
%
% Reads    monster(Who), side(Who, Side), condition(Who, Slug, Value)
% Derives  foe(Enemy)

out_of_the_fight(Other) :- monster(_), dead(Other).
out_of_the_fight(Other) :- monster(_), condition(Other, ("helpless"; "swallowed"), _).
on_its_side(Other) :- monster(Who), side(Who, Side), side(Other, Side).
foe(Enemy) :- monster(Who), creature(Enemy), Enemy != Who, not on_its_side(Enemy), not out_of_the_fight(Enemy).
