% Search: a cheapest route to a square, and the same one every time.
%
% All routes within a Speed of 120 feet are too many to ground. So one step looks only at those that cost at most some
% slack more than a straight line would, and if there is none, the next step allows more. The first route found is
% therefore a cheapest.
%
% Reads    happens(seeks_route(Move, Slack))      Slack is in feet, and starts at 0
%          heads_for(Square), heads_to_height(Feet)    the event's goal; either may be left out
%          passing                             see paths.lp
%        from the game's rules:
%          risky(Cell)                         between routes of one cost, one that avoids these is taken
%          landmark(Square)                    anything else that a route may have to go round
%          goes_straight                       no detour is possible, as in a jump
%          diagonal_feet/2, heading_halved/1, mover/2, square_feet/1
% Derives  marks(route(Move, Index, Cell, Parity, Feet)), then(Order, Happening), breaks(Rule)
%          cell/1, column/1, tries/3, goal_column/1

#include "passage.lp".

goal_column(Square) :- happens(seeks_route(_, _)), heads_for(Square).
goal_column((X, Y)) :- happens(seeks_route(_, _)), start((X, Y, _), _), not heads_for(_).

% Bounds

% A route has no reason to stray from the box around its ends and all that could be in its way.
landmark(Square) :- goal_column(Square).
landmark(Square) :- happens(seeks_route(_, 0)), mover(Who, _), at(Who, Square).
landmark(Square) :- happens(seeks_route(_, Slack)), Slack > 0, occupies(_, Square).
landmark(Square) :- happens(seeks_route(_, Slack)), Slack > 0, terrain(Square, _).
margin(0) :- happens(seeks_route(_, 0)).
margin(Squares) :- happens(seeks_route(_, Slack)), Slack > 0, mover_squares(Squares).

% A route that has the wind or gravity behind it may cost half of its length.
least_rate(Rate) :- Rate = #min { 2; 1 : heading_halved((X, Y, _)), (X, Y) != (0, 0) }.
rise_rate(Rate) :- Rate = #min { 2; 1 : heading_halved((_, _, Z)), Z != 0 }.
rise_extra(Z, Extra) :- Z = (-1; 1), Extra = #min { Feet : heading_extra((_, _, Z), Feet) }, Extra < #sup.

straight_line(Cost) :-
    start((X, Y, _), Parity), goal_column((ToX, ToY)), square_feet(Side), diagonal_feet(Odd, Even), least_rate(Rate),
    Steps = #max { Any : Any = (|ToX - X|; |ToY - Y|) }, Diagonals = |ToX - X| + |ToY - Y| - Steps,
    Cost = Rate * ((Steps - Diagonals) * Side + (Diagonals + 1 - Parity) / 2 * Odd + (Diagonals + Parity) / 2 * Even).

stated_rise(Rise) :-
    start((_, _, Height), _), square_feet(Side),
    Rise = #max { 0; Cost : heads_to_height(Toward), rise_extra(Way, Extra), Way * (Toward - Height) > 0,
                            Cost = |Toward - Height| / Side * 2 * Extra }.

% Beyond the Speed it looks a little further, to say what the cheapest route would cost.
search_limit(2 * (Feet + 8 * Side)) :- happens(seeks_route(move(_, _, _, Feet), _)), square_feet(Side).
search_bound(Bound) :-
    happens(seeks_route(_, Slack)), straight_line(Cost), search_limit(Limit), Cost <= Limit,
    Bound = #min { Any : Any = (Cost + Rise + 2 * Slack; Limit) }, stated_rise(Rise).

search_box((West..East, South..North)) :-
    search_bound(Bound), start((X, Y, _), _), margin(Margin), square_feet(Side), least_rate(Rate),
    Radius = Bound / (Rate * Side),
    LeastX = #min { Each : landmark((Each, _)) }, West = #max { Any : Any = (LeastX - Margin; X - Radius) },
    MostX = #max { Each : landmark((Each, _)) }, East = #min { Any : Any = (MostX + Margin; X + Radius) },
    LeastY = #min { Each : landmark((_, Each)) }, South = #max { Any : Any = (LeastY - Margin; Y - Radius) },
    MostY = #max { Each : landmark((_, Each)) }, North = #min { Any : Any = (MostY + Margin; Y + Radius) }.

search_end(behind, (X, Y)) :- start((X, Y, _), _).
search_end(ahead, Square) :- goal_column(Square).
% At the least, whichever diagonal comes first.
least_cost(End, (X, Y), Rate * ((|ToX - X| + |ToY - Y| - 2 * Diagonals) * Side + Slanted)) :-
    search_box((X, Y)), search_end(End, (ToX, ToY)), square_feet(Side), diagonal_feet(Odd, Even), least_rate(Rate),
    Diagonals = (|ToX - X| + |ToY - Y| - ||ToX - X| - |ToY - Y||) / 2,
    Slanted = (Diagonals * (Odd + Even) - Diagonals \ 2 * |Odd - Even|) / 2.
column(Square) :-
    least_cost(behind, Square, Behind), least_cost(ahead, Square, Ahead), search_bound(Bound), Behind + Ahead <= Bound.

% Heights

goal((X, Y, Height)) :- goal_column((X, Y)), column((X, Y)), heads_to_height(Height).
goal((X, Y, Height)) :-
    goal_column((X, Y)), not heads_to_height(_), start((_, _, Before), _),
    heights((X, Y), Lowest, Highest), Raised = #max { Any : Any = (Before; Lowest) },
    Height = #min { Any : Any = (Raised; Highest) }.

free_to_rise :- mover(_, (air; water; earth)).
% Nor has it a reason to go higher than over all that is in its way, or lower than under it.
landmark_height(Height) :- start((_, _, Height), _).
landmark_height(Height) :- goal((_, _, Height)).
landmark_height(Floor) :- happens(seeks_route(_, Slack)), Slack > 0, free_to_rise, floor(_, Floor), not mover(_, water).
landmark_height(Top; Base - Squares * Side) :-
    happens(seeks_route(_, Slack)), Slack > 0, free_to_rise, bystander(Other, Base, Top), occupies(Other, Square),
    underfoot(_, Square), mover_squares(Squares), square_feet(Side).
landmark_height(Floor + Side) :-
    happens(seeks_route(_, Slack)), Slack > 0, mover(_, air), underfoot(Column, Square), terrain(Square, _),
    floor(Column, Floor), square_feet(Side).
layer(Layer * Side) :-
    free_to_rise, start((_, _, Height), _), search_bound(Bound), square_feet(Side),
    Least = #min { Each : landmark_height(Each) }, Lowest = #max { Any : Any = (Least; Height - Bound) },
    Most = #max { Each : landmark_height(Each) }, Highest = #min { Any : Any = (Most; Height + Bound) },
    Layer = Lowest / Side..Highest / Side.

% What a change of height costs at the least: its own length or the way across, and a surcharge for each layer.
vertical_end(behind, Height, -1) :- start((_, _, Height), _).
vertical_end(ahead, Height, 1) :- goal((_, _, Height)).
least_rise(End, Height, 0, 0) :- vertical_end(End, Height, _).
least_rise(End, Height, |Toward - Height| * Rate, |Toward - Height| / Side * 2 * Extra) :-
    layer(Height), vertical_end(End, Toward, Sense), square_feet(Side), rise_rate(Rate),
    rise_extra(Way, Extra), Way * Sense * (Toward - Height) > 0.
least_in_all(End, (X, Y, Height), (Across + Along + |Across - Along|) / 2 + Extra) :-
    free_to_rise, column((X, Y)), least_cost(End, (X, Y), Across), least_rise(End, Height, Along, Extra).

cell(Cell) :- start(Cell, _).
cell(Cell) :- goal(Cell).
cell((X, Y, Floor)) :- mover(_, land), floor((X, Y), Floor).
cell((X, Y, Height)) :- mover(_, level), column((X, Y)), start((_, _, Height), _).
cell((X, Y, Height)) :-
    least_in_all(behind, (X, Y, Height), Behind), least_in_all(ahead, (X, Y, Height), Ahead), search_bound(Bound),
    Behind + Ahead <= Bound, heights((X, Y), Lowest, Highest), Lowest <= Height, Height <= Highest.

cell_over((X, Y), Height) :- cell((X, Y, Height)).
tries((X, Y, Height), (East, North, 0), (X + East, Y + North, Toward)) :-
    not free_to_rise, cell((X, Y, Height)), heading_length((East, North, 0), 0, _, _),
    cell_over((X + East, Y + North), Toward).
tries((X, Y, Height), (East, North, Upward), Toward) :-
    free_to_rise, cell((X, Y, Height)), heading_length((East, North, Upward), 0, _, _), square_feet(Side),
    Toward = (X + East, Y + North, Height + Upward * Side), cell(Toward).

% Every way to get to each cell

affordable((X, Y, Height), Bound - Ahead) :-
    not free_to_rise, cell((X, Y, Height)), least_cost(ahead, (X, Y), Ahead), search_bound(Bound).
affordable(Cell, Bound - Ahead) :- cell(Cell), least_in_all(ahead, Cell, Ahead), search_bound(Bound).
cell_risk(Cell, 1) :- cell(Cell), risky(Cell).
cell_risk(Cell, 0) :- cell(Cell), not risky(Cell).

gets_to(Cell, Parity, 0, 0) :- start(Cell, Parity).
gets_to(Toward, Next, Spent + Cost, Risk ? Added) :-
    gets_to(From, Parity, Spent, Risk), step_cost(From, Parity, Toward, Next, Cost),
    affordable(Toward, Most), Spent + Cost <= Most, cell_risk(Toward, Added).

cheapest(Goal, Parity, Cost, Risk) :-
    goal(Goal), (Cost, Risk, Parity) = #min { (Spent, Risked, Odd) : gets_to(Goal, Odd, Spent, Risked) }.

% The route is traced back from its end, by the least of the ways in.
traced(0, Cell, Parity, Cost, Risk) :- cheapest(Cell, Parity, Cost, Risk).
traced(Back + 1, From, Parity, Spent, Before) :-
    traced(Back, Toward, Next, Total, Risk), Total > 0, cell_risk(Toward, Added),
    (Before, Spent, From, Parity) = #min { (Risked, Earlier, Cell, Odd) :
        step_cost(Cell, Odd, Toward, Next, Cost), Earlier = Total - Cost, gets_to(Cell, Odd, Earlier, Risked),
    Risked ? Added = Risk }.
traced_feet(Back, Cell, Parity, (Cost + 2 * Side - 1) / (2 * Side) * Side) :-
    traced(Back, Cell, Parity, Cost, _), square_feet(Side).

% The verdict

goal_fault(Reason) :- goal(Goal), shut(Goal, Reason), not taken_by(Goal, _).
goal_fault(space_taken(Other, (X, Y))) :- goal((X, Y, Height)), taken_by((X, Y, Height), Other), not passing.
goal_fault(Reason) :- goal(Goal), shut(Goal, Reason), passing.
search_goes_on :- search_bound(Bound), search_limit(Limit), Bound < Limit, not goes_straight.

breaks(Reason) :- happens(seeks_route(_, _)), goal_fault(Reason).
breaks(route_too_long(Square, Cost, Feet)) :-
    happens(seeks_route(move(_, _, _, Feet), _)), goal_column(Square), traced_feet(0, _, _, Cost), Cost > Feet,
    not goal_fault(_).
breaks(no_route(Square, Limit / 2, Feet)) :-
    happens(seeks_route(move(_, _, _, Feet), _)), goal_column(Square), search_limit(Limit),
    not cheapest(_, _, _, _), not search_goes_on, not goal_fault(_), not line_is_blocked.
line_is_blocked :- goes_straight, search_bound(_), not cheapest(_, _, _, _).
breaks(no_straight_route(Square)) :-
    happens(seeks_route(_, _)), goal_column(Square), line_is_blocked, not goal_fault(_).

then(10, seeks_route(Move, 2 * Slack + 2 * Side)) :-
    happens(seeks_route(Move, Slack)), not cheapest(_, _, _, _), search_goes_on, square_feet(Side).
marks(route(Move, Last - Back, Cell, Parity, Feet)) :-
    happens(seeks_route(Move, _)), traced(Last, _, _, 0, _), traced_feet(Back, Cell, Parity, Feet).
then(10, sets_out(Move)) :- happens(seeks_route(Move, _)), cheapest(_, _, _, _).
