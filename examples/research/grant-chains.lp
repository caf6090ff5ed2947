% How deep do grants go, and which items bring the most with them?

#const least_depth = 2.

gives(Item, Granted) :- rule(Rule, Item, _), grants(Rule, Granted).

% The bound ends the count on a cycle of grants.
brings(Item, Granted, 1) :- gives(Item, Granted).
brings(Item, Later, Depth + 1) :- brings(Item, Granted, Depth), gives(Granted, Later), Depth < 10.

deep(Item, Depth) :- gives(Item, _), Depth = #max { Steps : brings(Item, _, Steps) }, Depth >= least_depth.
chain(Depth, Brought, Name) :-
    deep(Item, Depth), item(Item, _, Name), Brought = #count { Granted : brings(Item, Granted, _) }.

#show chain/3.
