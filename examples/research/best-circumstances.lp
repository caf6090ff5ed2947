% Which few circumstances switch on the bonuses of the most items at once?
%
% The solver chooses the options of one world, and the view judges each predicate in it.

#const selector = "saving-throw".
#const options = 2.

conditional(Item, Condition) :-
    offers(Rule, selector, _), amount(Rule, Amount), Amount > 0, predicate(Rule, Condition), rule(Rule, Item, _).

{ suppose(chosen, Option) : conditional(_, Condition), mentions(Condition, Option) } options.
ask((chosen; bare), Condition) :- conditional(_, Condition).

switched_on(Item) :- conditional(Item, Condition), satisfied(chosen, Condition), not satisfied(bare, Condition).
#maximize { 1@2, Item : switched_on(Item) }.
#minimize { 1@1, Option : suppose(chosen, Option) }.

#show circumstance(Option) : suppose(chosen, Option).
#show helped(Name) : switched_on(Item), item(Item, _, Name).
