% The battlefield that a game is played on, and its deployment zones.
%
% Reads    stakes(Points), players(Number)             the points of one party
%          game_size(Size, Name, FewestPoints), battle_grid(Size, Width, Height), deployment(Size, Squares, From)
% Derives  battlefield(Name, Width, Height, Squares, From)

#include "../../kb/p2v/parties.lp".

% A free-for-all goes one size up, if there is one, and deploys in corners.
sizes_up(1) :- players(Number), Number > 2.
sizes_up(0) :- players(Number), Number <= 2.
size_of_field(Size) :-
    stakes(Points), sizes_up(Steps),
    Size = #max { Each : game_size(Each, _, _), game_size(Each - (0..Steps), _, Fewest), Fewest <= Points }.
zones_measured_from(From) :- sizes_up(0), size_of_field(Size), deployment(Size, _, From).
zones_measured_from("corner") :- sizes_up(1).

battlefield(Name, Width, Height, Squares, From) :-
    size_of_field(Size), game_size(Size, Name, _), battle_grid(Size, Width, Height), deployment(Size, Squares, _),
    zones_measured_from(From).

#show battlefield/5.
