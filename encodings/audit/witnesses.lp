% Witnesses: solves every puzzle that can be solved, with as few options as possible.
%
% Reads    refuted(Puzzle), solved(Puzzle)
%          present(Option)
% Derives  nothing

#include "puzzles.lp".

#minimize { 1@2, Puzzle : refuted(Puzzle) }.
#minimize { 1@1, Option : present(Option) }.

#show solved/1.
#show present/1.
