% Moves: how a move gets its route. A move is move(Serial, Who, Gait, Feet); the game's rules say what each gait is.
%
% Reads    happens(moves(Move)), waypoint(Index, Square), heads_for(Square), heads_to_height(Feet)
%          is_plain_walk                   see open_ground.lp
% Derives  follows(Move) for paths.lp, seeks_route(Move, 0) for search.lp, or, off the map, sets_out(Move)

has_path(Move) :- happens(moves(Move)), waypoint(_, _).
has_goal(Move) :- happens(moves(Move)), not has_path(Move), heads_for(_).
has_goal(Move) :- happens(moves(Move)), not has_path(Move), heads_to_height(_).
is_on_the_map(move(Serial, Who, Gait, Feet)) :- happens(moves(move(Serial, Who, Gait, Feet))), at(Who, _).

then(10, follows(Move)) :- happens(moves(Move)), is_on_the_map(Move), has_path(Move), not is_plain_walk.
then(10, seeks_route(Move, 0)) :- happens(moves(Move)), is_on_the_map(Move), has_goal(Move), not is_plain_walk.
goes_unmapped(Move) :- happens(moves(Move)), not is_on_the_map(Move).
goes_unmapped(Move) :- happens(moves(Move)), not has_path(Move), not has_goal(Move).
then(10, sets_out(Move)) :- happens(moves(Move)), goes_unmapped(Move).
doubts(move_unmapped(Who)) :-
    happens(moves(move(_, Who, _, _))), not at(Who, _), 1 <= #count { 1 : has_path(_); 1 : has_goal(_) }.
