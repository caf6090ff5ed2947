% Whether a party is legal, and the table that it is played on.
%
% Reads    copies(Member, Number), cost(Member, Points), budget(Points)
%          battlefield(Name, Width, Height, Squares, From), game_size(Size, Name, FewestPoints)
%          terrain_tiles(Size, Tiles), problem(Code, Subject, Found, Expected)
% Derives  problem(Code, Subject, Found, Expected), spent(Points), table(Name, Width, Height, Squares, From, Tiles)
%          stakes(Points)

#include "members.lp".
#include "../battlefield.lp".

spent(Total) :- Total = #sum { Cost * Number, Member : copies(Member, Number), cost(Member, Cost) }.
problem("over-budget", "party", Total, Budget) :- spent(Total), budget(Budget), Total > Budget.
problem("empty-party", "party", 0, 0) :- not copies(_, _).

stakes(Points) :- budget(Points).
stakes(Points) :- spent(Points), not budget(_).
table(Name, Width, Height, Squares, From, Tiles) :-
    battlefield(Name, Width, Height, Squares, From), game_size(Size, Name, _), terrain_tiles(Size, Tiles).

#show problem/4.
#show cost/2.
#show spent/1.
#show table/6.
