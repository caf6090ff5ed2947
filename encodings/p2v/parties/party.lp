% Whether a party is legal, and the table that it is played on.
%
% Reads    copies(Member, Number), cost(Member, Points), budget(Points), players(Number)
%          game_size(Size, Name, FewestPoints), battle_grid(Size, Width, Height), deployment(Size, Squares, From)
%          terrain_tiles(Size, Tiles), problem(Code, Subject, Found, Expected)
% Derives  problem(Code, Subject, Found, Expected), spent(Points), table(Name, Width, Height, Squares, From, Tiles)

#include "members.lp".
#include "../../../kb/p2v/parties.lp".

spent(Total) :- Total = #sum { Cost * Number, Member : copies(Member, Number), cost(Member, Cost) }.
problem("over-budget", "party", Total, Budget) :- spent(Total), budget(Budget), Total > Budget.
problem("empty-party", "party", 0, 0) :- not copies(_, _).

stakes(Points) :- budget(Points).
stakes(Points) :- spent(Points), not budget(_).
size_by_points(Size) :- stakes(Points), Size = #max { Each : game_size(Each, _, Fewest), Fewest <= Points }.

% A free-for-all goes one size up, if there is one, and deploys in corners.
free_for_all :- players(Number), Number > 2.
size_played(Size + 1) :- size_by_points(Size), free_for_all, game_size(Size + 1, _, _).
size_played(Size) :- size_by_points(Size), free_for_all, not game_size(Size + 1, _, _).
size_played(Size) :- size_by_points(Size), not free_for_all.
zones(Squares, From) :- size_played(Size), deployment(Size, Squares, From), not free_for_all.
zones(Squares, "corner") :- size_played(Size), deployment(Size, Squares, _), free_for_all.

table(Name, Width, Height, Squares, From, Tiles) :-
    size_played(Size), game_size(Size, Name, _), battle_grid(Size, Width, Height), zones(Squares, From),
    terrain_tiles(Size, Tiles).

#show problem/4.
#show cost/2.
#show spent/1.
#show table/6.
