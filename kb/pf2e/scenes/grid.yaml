# The numbers of Pathfinder's grid (Player Core, pp. 421-426), which encodings/scenes/grid/ reads as facts.

square_feet: [5]
# The first diagonal of a turn, and the second.
diagonal_feet: [5, 10]
# A reach of 10 feet takes in two diagonals.
square_reach: [2]
