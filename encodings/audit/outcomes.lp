% Outcomes: the brave consequences say which puzzles can be solved, and which refuted.
%
% Reads    refuted(Puzzle), solved(Puzzle)
% Derives  nothing

#include "puzzles.lp".

#show solved/1.
#show refuted/1.
