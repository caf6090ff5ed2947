% Figures: where the base of a creature is, to a tenth of an inch. A library.
%
% Reads    figures(Thing)                  a creature, a square, or corner(Square)
%          nudge(Who, Offset)              without a grid, how far it stands from its nearest square, in tenths
% Derives  figure(Thing, Centre, Half, Base)   Base is the height of its underside; nothing without a position

#include "../../../scenes/grid/spaces.lp".

figure(Who, (10 * X + 5 * Squares + East, 10 * Y + 5 * Squares + North), 5 * Squares, 10 * Height) :-
    figures(Who), footprint(Who, (X, Y), Squares), Height = #sum { Each : elevation(Who, Each) },
    East = #sum { Each : nudge(Who, (Each, _)) }, North = #sum { Each : nudge(Who, (_, Each)) }.
figure((X, Y), (10 * X + 5, 10 * Y + 5), 5, 10 * Height) :-
    figures((X, Y)), Height = #sum { Each : ground((X, Y), Each) }.
figure(corner((X, Y)), (10 * X, 10 * Y), 0, 10 * Height) :-
    figures(corner((X, Y))), Height = #sum { Each : ground((X, Y), Each) }.
