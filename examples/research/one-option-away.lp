% Which of a creature's own bonuses wait for a single option?
%
% Each candidate option makes a world: the creature as it is, with that option added.

waiting(Rule, Item, Condition) :- has(Item), rule(Rule, Item, _), offers(Rule, _, _), predicate(Rule, Condition).

ask(now, Condition) :- waiting(_, _, Condition).
ask(with(Option), Condition) :- waiting(_, _, Condition), mentions(Condition, Option).

suppose(World, Option) :- ask(World, _), option(Option).
suppose(with(Option), Option) :- ask(with(Option), _).

one_away(Name, Option, Selector) :-
    waiting(Rule, Item, Condition), satisfied(with(Option), Condition), not satisfied(now, Condition),
    offers(Rule, Selector, _), item(Item, _, Name).

#show one_away/3.
