% Measuring: range and adjacency, on a grid or without one. A library.
%
% Reads    measures(One, Other)            each is a creature or a square
% Derives  joined_by_circles(One, Other)   both are on teleportation circles
%          squares_apart(One, Other, Squares)   the least range that reaches; nothing if either has no position
%          reach_apart(One, Other, Squares)     the least melee reach that does
%          adjacent(One, Other)            also if they share a square
%          for its libraries, figures(Thing)

#include "../../../scenes/grid/distance.lp".
#include "figures.lp".

on_a_circle(Who) :- terrain(Square, "teleportation-circle"), occupies(Who, Square).
on_a_circle(Square) :- terrain(Square, "teleportation-circle").
joined_by_circles(One, Other) :-
    measures(One, Other), on_a_circle(One), on_a_circle(Other), not distance(One, Other, 0).

squares_apart(One, Other, 1) :- joined_by_circles(One, Other).
squares_apart(One, Other, Squares) :- distance(One, Other, Squares), not gridless, not joined_by_circles(One, Other).
reach_apart(One, Other, Squares) :- squares_apart(One, Other, Squares), not gridless.
reach_apart(One, Other, 1) :- joined_by_circles(One, Other).
adjacent(One, Other) :- reach_apart(One, Other, Squares), Squares <= 1.

% Without a grid, bases are round. Lengths are compared by their squares, which spares a root.
figures(One; Other) :- gridless, measures(One, Other).
base_gap(One, Other, Inches,
        (10 * Inches + Half + OtherHalf) ** 2 - (X - OtherX) ** 2 - (Y - OtherY) ** 2 - Rise ** 2) :-
    gridless, measures(One, Other), not joined_by_circles(One, Other),
    figure(One, (X, Y), Half, Base), figure(Other, (OtherX, OtherY), OtherHalf, OtherBase), Rise = Base - OtherBase,
    Inches = 0..(|X - OtherX| + |Y - OtherY| + |Rise|) / 10 + 1.
squares_apart(One, Other, Least) :-
    base_gap(One, Other, 0, _), Least = #min { Inches : base_gap(One, Other, Inches, Spare), Spare >= 0 }.
% Adjacent bases are less than an inch apart, whereas a range takes in its limit.
reach_apart(One, Other, Least) :-
    base_gap(One, Other, 0, _), Least = #min { Inches : base_gap(One, Other, Inches, Spare), Spare > 0 }.
