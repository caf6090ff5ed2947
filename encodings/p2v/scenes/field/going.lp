% The going: what bars a step of a route, and what makes it cost more.
%
% Reads    happens(follows(Move)), happens(seeks_route(Move, Slack))
%          cell(Cell), column(Column), tries(From, Heading, Toward), walled(Column), goal_column(Square),
%          path_heading(Index, Heading), laid_path(Move, Index, Square), course_adds(Move, From, Squares)
% Derives  for scenes/grid: shut(Cell, Reason), shut_step(From, Toward, Reason), passes_through(Other),
%          shares_with(Other), step_surcharge(From, Parity, Toward, Squares), scales(From, Toward), risky(Cell),
%          passes_walls, stops_short, landmark(Square), heading_length/4, heading_extra/2
%          for its libraries, under_way(Move)

#include "gaits.lp".
#include "borders.lp".
#include "squeezing.lp".

under_way(Move) :- happens(follows(Move)).
under_way(Move) :- happens(seeks_route(Move, _)).
stops_short :- happens(follows(Move)), unwilled(Move), laid_path(Move, _, _), not course_adds(Move, _, _).
landmark(One; Other) :- happens(seeks_route(_, Slack)), Slack > 0, border(One, Other, _).

% ---- Creatures

is_willing :- under_way(Move), not unwilled(Move).
shares_with(Other) :- is_willing, condition(Other, "helpless", _).
shares_with(Other) :- under_way(_), condition(Other, "swallowed", _).
% Without a grid, it is the bases that must not meet.
shares_with(Other) :- under_way(Move), course_adds(Move, _, _), at(Other, _).
passes_through(Other) :- is_willing, mover(Who, _), side(Who, Side), side(Other, Side).
passes_through(Other) :- is_willing, goes_by("flight"; "burrowing"; "teleportation"), at(Other, _).
passes_through(Other) :-
    is_willing, goes_by("wall-climb"), occupies(Other, (X, Y)), wall((X - 1..X + 1, Y - 1..Y + 1)).
passes_through(Other) :- is_willing, lets_through(Other).

% ---- Solid terrain and the edge of the field

passes_walls :- is_unseen_on_the_way.
unit_step((X, Y, Height), (East, North), Toward) :-
    tries((X, Y, Height), (East, North, _), Toward), |East| <= 1, |North| <= 1.
shut_step((X, Y, Height), Toward, hard_corner((X, Y), (X + East, Y + North))) :-
    unit_step((X, Y, Height), (East, North), Toward), East * North != 0, not gridless,
    1 = #count { Column : walled(Column), Column = ((X + East, Y); (X, Y + North)) }.
shut_step(From, Toward, border_in_the_way(Kind, (X, Y))) :-
    crosses_border(From, Toward, Piece, _), piece_trait(Piece, "solid"), piece_kind(Piece, Kind), Toward = (X, Y, _),
    not is_unseen_on_the_way.
shut((X, Y, Height), off_the_field((X, Y))) :-
    cell((X, Y, Height)), grid_size(Columns, Rows), mover_squares(Squares),
    0 > #min { Each : Each = (X; Y; Columns - X - Squares; Rows - Y - Squares) }.
shut((X, Y, Height), can_only_swim(Who, (X, Y))) :-
    is_willing, mover(Who, _), has(Who, "aquatic-only"), cell((X, Y, Height)), not is_wet((X, Y)).
is_wet(Column) :- underfoot(Column, Square), terrain(Square, "deep-water").
is_wet(Column) :- underfoot(Column, Square), piece_covers(Piece, Square), piece_kind(Piece, "shallow-water").

% ---- Heights. A drop can be taken, at the price of a fall, but a route is never found by way of one.

rises((X, Y, Height), (ToX, ToY, ToHeight), ToHeight - Height) :-
    tries((X, Y, Height), _, (ToX, ToY, ToHeight)), ToHeight != Height.
scales((X, Y, Height), (ToX, ToY, ToHeight)) :-
    is_willing, rises((X, Y, Height), (ToX, ToY, ToHeight), _), treads(((X, Y); (ToX, ToY)), _, "incline").
scales(From, Toward) :- is_willing, rises(From, Toward, _), goes_by(Mode), Mode != "aquatic".
scales(From, Toward) :- happens(follows(_)), rises(From, Toward, Rise), Rise < 0.
scales(From, (X, Y, Height)) :- rises(From, (X, Y, Height), Rise), Rise < 0, goal_column((X, Y)).
shut((X, Y, Height), void_in_the_way((X, Y))) :-
    happens(seeks_route(_, _)), goes_by("burrowing"), not goes_by("flight"), terrain((X, Y), "void"),
    cell((X, Y, Height)), not goal_column((X, Y)).

% ---- Teleportation circles are adjacent to each other.

far_heading((East, North, 0)) :-
    happens(follows(_)), terrain(_, "teleportation-circle"), path_heading(_, (East, North, 0)),
    East ** 2 + North ** 2 > 2.
heading_length(Heading, Parity, Parity, 1) :- far_heading(Heading), Parity = 0..1.
heading_extra(Heading, 0) :- far_heading(Heading).
shut_step((X, Y, Height), (ToX, ToY, ToHeight), not_adjacent((X, Y), (ToX, ToY))) :-
    far_heading(Heading), tries((X, Y, Height), Heading, (ToX, ToY, ToHeight)), End = ((X, Y); (ToX, ToY)),
    not treads(End, _, "teleportation-circle").

% ---- Costs. Unwilling movement is counted in squares, whatever lies in them.

slogs(From, (X, Y, Height)) :- is_willing, tries(From, _, (X, Y, Height)), not clear_of_terrain((X, Y)).
hard_going(From, (X, Y, Height)) :- treads((X, Y), _, "difficult"), slogs(From, (X, Y, Height)).
hard_going(From, (X, Y, Height)) :- is_willing, squeezed_at((X, Y)), tries(From, _, (X, Y, Height)).
hard_going(From, (X, Y, Height)) :-
    treads((X, Y), Piece, "directional"), lies_on(Piece, Square), underfoot((X, Y), Square), terrain_flow(Square, Flow),
    unit_step(From, Heading, (X, Y, Height)), Heading != Flow, slogs(From, (X, Y, Height)).

step_costs_more(From, 0..1, Toward, difficult, 1) :- hard_going(From, Toward).
% A diagonal goes round the end of a fence, if it can.
fenced(From, Toward, Way) :-
    crosses_border(From, Toward, Piece, Way), mover(Who, _), felt_trait(Who, Piece, "difficult"), slogs(From, Toward).
step_costs_more(From, 0..1, Toward, fence, 1) :- fenced(From, Toward, x), fenced(From, Toward, y).
step_costs_more(From, 0..1, Toward, ascent, Rise) :- rises(From, Toward, Rise), Rise > 0, slogs(From, Toward).
step_costs_more(From, Parity, (X, Y, Height), water, Length) :-
    treads((X, Y), _, "deep-water"), slogs(From, (X, Y, Height)), tries(From, Heading, (X, Y, Height)),
    heading_length(Heading, Parity, _, Length).
step_costs_more((X, Y, Height), 0..1, Toward, course, Squares) :-
    under_way(Move), course_adds(Move, (X, Y), Squares), tries((X, Y, Height), _, Toward), Toward = (ToX, ToY, _),
    laid_path(Move, 1, (ToX, ToY)).
step_surcharge(From, Parity, Toward, Total) :-
    step_costs_more(From, Parity, Toward, _, _),
    Total = #sum { Squares, Cause : step_costs_more(From, Parity, Toward, Cause, Squares) }.

risky((X, Y, Height)) :-
    treads((X, Y), _, ("hazardous"; "encumbering"; "uneven"; "narrow")), cell((X, Y, Height)),
    not clear_of_terrain((X, Y)).
