% How far a move may go (Player Core, pp. 416-420).
%
% Reads    happens(move_begins(Who, Action)), speed(Who, Type, Feet)
%          happens(moves_up_to(Who, Feet))         a move that another action allows, along the event's route
%          happens(shoves_along(Who, Feet))        forced movement along the event's route
%          gropes(Who)                             see groping.lp
% Derives  then(Order, moves(Move)), and the gaits that ../../../scenes/grid/open_ground.lp may take
%          walks_plainly/1

move_allows(stride, Feet) :- happens(move_begins(Who, "stride")), speed(Who, "land", Feet).
move_allows(fly, Feet) :- happens(move_begins(Who, "fly")), speed(Who, "fly", Feet).
move_allows(burrow, Feet) :- happens(move_begins(Who, "burrow")), speed(Who, "burrow", Feet).
move_allows(crawl, 5) :- happens(move_begins(_, "crawl")).
move_allows(step, 5) :- happens(move_begins(_, "step")).

then(10, moves(move(Serial, Who, Gait, Feet))) :- happens(move_begins(Who, _)), move_allows(Gait, Feet), step_number(Serial).
then(10, moves(move(Serial, Who, shift, Feet))) :- happens(moves_up_to(Who, Feet)), step_number(Serial).
then(10, moves(move(Serial, Who, forced, Feet))) :- happens(shoves_along(Who, Feet)), step_number(Serial).

goes_on_foot(Who) :- happens(move_begins(Who, ("stride"; "step"; "crawl"))), at(Who, _).
goes_on_foot(Who) :- happens(moves_up_to(Who, _)), at(Who, _).
then(5, feels_its_way(Who)) :-
    goes_on_foot(Who), 1 <= #count { 1 : condition(Who, "blinded", _); 1 : scene_light(_); 1 : lit(_, _) }.

walks_plainly(stride; step; crawl; shift) :- happens(moves(move(_, Who, _, _))), not gropes(Who).
