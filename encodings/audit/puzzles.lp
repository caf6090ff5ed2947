% Puzzles: lists of statements that share no option, so that one solve answers many.
%
% Reads    puzzle(Puzzle)
%          statement(Puzzle, Place, Condition)
%          fails(Condition)
% Derives  solved(Puzzle)                              all its statements hold
%          refuted(Puzzle)

#include "option_tests.lp".

#defined statement/3.

refuted(Puzzle) :- statement(Puzzle, Place, Condition), fails(Condition).
solved(Puzzle) :- puzzle(Puzzle), not refuted(Puzzle).
