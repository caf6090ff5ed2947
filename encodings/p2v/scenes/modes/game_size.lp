% The battlefield that the points of a party, and the number of players, call for.
%
% Reads    party_budget(Points), seat(Side, Number), grid_size(Columns, Rows)
% Derives  the state grid_size(Columns, Rows), unless the scene gives it, zones_are(Kind) and zone_depth(Squares)

then(5, sizes_the_game(Points)) :- happens(scene_opens), party_budget(Points).
asks(battlefield_for(Points, Players)) :- happens(sizes_the_game(Points)), Players = #count { Side : seat(Side, _) }.

starts(grid_size(Columns, Rows)) :-
    happens(sizes_the_game(_)), answer(battlefield_for(_, _), battlefield(_, Columns, Rows, _, _)), not grid_size(_, _).
sets(zones_are, Kind; zone_depth, Squares) :-
    happens(sizes_the_game(_)), answer(battlefield_for(_, _), battlefield(_, _, _, Squares, Kind)).
