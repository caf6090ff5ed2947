% Passage: which single steps a creature can take, and what each costs. A library.
%
% A cell is (X, Y, Feet): a lowest square and an elevation. Costs are in half feet, since some steps go at half price.
%
% Reads    cell(Cell), tries(From, Heading, Toward)    the steps in question; a heading is (-1..1, -1..1, -1..1)
%          diagonals(Who, Parity)                  1 if it has made an odd number of diagonal steps this turn
%        from the game's rules:
%          shut(Cell, Reason), shut_step(From, Toward, Reason)
%          passes_through(Other), shares_with(Other)    whose space the mover can cross, and stop in
%          passes_walls                            as a ghost does
%          cell_surcharge(Cell, Feet), heading_surcharge(Heading, Feet)   only the greatest counts
%          heading_halved(Heading)
%          step_surcharge(From, Parity, Toward, Feet)   on top of those; one for each Parity, or none
%          wall_yields(Column), scales(From, Toward)    a wall, or a cliff, that does not stop this mover
%          diagonal_feet/2, square_feet/1
% Derives  start(Cell, Parity), step_barred(From, Toward, Reason), taken_by(Cell, Other), step_cost(From, Parity, Toward, Next, Cost)
%          bystander/3, heading_extra/2, heading_length/4, walled/1

#include "footing.lp".

start((X, Y, Height), Parity) :-
    mover(Who, _), at(Who, (X, Y)),
    Height = #sum { Feet : elevation(Who, Feet) }, Parity = #sum { Odd : diagonals(Who, Odd) }.

% What is in the way

walled(Column) :-
    wall((X, Y)), mover_squares(Squares), not passes_walls, Column = (X - Squares + 1..X, Y - Squares + 1..Y),
    not wall_yields(Column).
shut((X, Y, Height), wall_in_the_way((X, Y))) :- cell((X, Y, Height)), walled((X, Y)).
% Two walls that touch at a corner leave no gap.
shut_step((X, Y, Height), Toward, no_gap((X, Y), (X + East, Y + North))) :-
    walled((X + East, Y)), tries((X, Y, Height), (East, North, _), Toward), East * North != 0, walled((X, Y + North)).

shut((X, Y, Height), out_of_element((X, Y), Height)) :-
    cell((X, Y, Height)), heights((X, Y), Lowest, _), Height < Lowest.
shut((X, Y, Height), out_of_element((X, Y), Height)) :- cell((X, Y, Height)), heights((X, Y), _, Top), Height > Top.
% A rise of one square is a stair, and a greater one is a cliff.
shut_step((X, Y, Height), (ToX, ToY, ToHeight), cliff((ToX, ToY), |ToHeight - Height|)) :-
    mover(_, land), tries((X, Y, Height), _, (ToX, ToY, ToHeight)), square_feet(Side), |ToHeight - Height| > Side,
    not scales((X, Y, Height), (ToX, ToY, ToHeight)).
shut((X, Y, Height), cliff((X, Y), Floor - Height)) :-
    mover(_, level), cell((X, Y, Height)), bed((X, Y), Floor), Floor > Height.

bystander(Other, Base, Base + Squares * Side) :-
    mover(Who, _), footprint(Other, _, Squares), Other != Who, not rides(Other, _), not rides(Who, Other),
    square_feet(Side), Base = #sum { Feet : elevation(Other, Feet) }.
meets_in((X, Y, Height), Other) :-
    bystander(Other, Base, Top), occupies(Other, Square), underfoot((X, Y), Square), cell((X, Y, Height)),
    mover_squares(Squares), square_feet(Side), Height < Top, Height + Squares * Side > Base.
shut((X, Y, Height), creature_in_the_way(Other, (X, Y))) :-
    meets_in((X, Y, Height), Other), not passes_through(Other), not shares_with(Other), not begins_inside(Other).
% It can always leave a space that it finds itself in.
begins_inside(Other) :- start(Cell, _), meets_in(Cell, Other).
taken_by(Cell, Other) :- meets_in(Cell, Other), not shares_with(Other).

step_barred(From, Toward, Reason) :- tries(From, _, Toward), shut(Toward, Reason).
step_barred(From, Toward, Reason) :- shut_step(From, Toward, Reason).

% Costs

heading((-1..1, -1..1, 0)).
heading((-1..1, -1..1, -1..1)) :- mover(_, (air; water; earth)).
heading_length((X, Y, Z), Parity, Parity, Side) :-
    heading((X, Y, Z)), |X| + |Y| + |Z| = 1, square_feet(Side), Parity = 0..1.
heading_length((X, Y, Z), Parity, 1 - Parity, Odd * (1 - Parity) + Even * Parity) :-
    heading((X, Y, Z)), |X| + |Y| + |Z| > 1, diagonal_feet(Odd, Even), Parity = 0..1.
heading_cost(Heading, Parity, Next, Feet) :- heading_length(Heading, Parity, Next, Feet), heading_halved(Heading).
heading_cost(Heading, Parity, Next, 2 * Feet) :-
    heading_length(Heading, Parity, Next, Feet), not heading_halved(Heading).

cell_extra(Cell, Extra) :- cell(Cell), Extra = #max { 0; Feet : cell_surcharge(Cell, Feet) }.
heading_extra(Heading, Extra) :- heading(Heading), Extra = #max { 0; Feet : heading_surcharge(Heading, Feet) }.

% Twice the greater of two numbers is their sum and their difference.
step_cost(From, Parity, Toward, Next, Cost + ForCell + ForHeading + |ForCell - ForHeading|) :-
    tries(From, Heading, Toward), not step_barred(From, Toward, _), not step_surcharge(From, _, Toward, _),
    cell_extra(Toward, ForCell), heading_extra(Heading, ForHeading), heading_cost(Heading, Parity, Next, Cost).
step_cost(From, Parity, Toward, Next, Cost + ForCell + ForHeading + |ForCell - ForHeading| + 2 * Added) :-
    step_surcharge(From, Parity, Toward, Added), tries(From, Heading, Toward), not step_barred(From, Toward, _),
    cell_extra(Toward, ForCell), heading_extra(Heading, ForHeading), heading_cost(Heading, Parity, Next, Cost).
