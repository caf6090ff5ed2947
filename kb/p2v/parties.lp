% The size of a game, by the points of a party, with its grid and its deployment zones.
%
% Reads    nothing
% Derives  game_size(Size, Name, FewestPoints)         Size counts from 1
%          battle_grid(Size, Width, Height)
%          deployment(Size, Squares, From)
%          terrain_tiles(Size, Tiles)                  for each player, in matched play

game_size(1, "small", 0).
game_size(2, "medium", 151).
game_size(3, "large", 501).

battle_grid(1, 24, 18).
battle_grid(2, 36, 24).
battle_grid(3, 48, 36).

deployment(1, 6, "corner").
deployment(2, 6, "corner").
deployment(3, 6, "edge").

terrain_tiles(1, 3).
terrain_tiles(2, 4).
terrain_tiles(3, 8).
