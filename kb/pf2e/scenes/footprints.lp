% The length in squares of the side of a creature's space, by size: Tiny is 0. A Tiny creature shares its square.
%
% Reads    nothing
% Derives  squares_of_size(Size, Squares)

squares_of_size(0..2, 1; 3, 2; 4, 3; 5, 4).
