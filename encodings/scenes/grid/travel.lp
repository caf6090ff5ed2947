% Travel: a creature goes along its route. It stands in a square on the way only if something can happen there.
%
% Reads    happens(travels(Move))              the game's rules lead here from sets_out(Move)
%          happens(leaves(Move, Index)), happens(advances(Move, From, Toward))
%          route(Move, Index, Cell, Parity, Feet)
%          move_limit(Move, Index)             it goes no further than this
%          move_surcharge(Move, Index, Feet)   a square costs more than was planned
%          pending(Response, Happening)
%        from the game's rules:
%          is_provoking(Move)                      leaving a square is a trigger
%          pauses_at(Index)                    something happens on entering this square: entered(Move, Index) follows
%          held_up(Move, Reason)               it cannot go on
%          length_unit(Unit)                   what the game counts in, if not feet
%          unwilled/1
% Derives  sets(at(Who), Square), sets(elevation(Who), Feet), sets(diagonals(Who), Parity), then(Order, Happening)

% Legs

route_end(Last) :-
    happens(travels(Move)), Length = #max { Index : route(Move, Index, _, _, _) }, Length > 0,
    Last = #min { Limit : move_limit(Move, Limit); Limit : Limit = Length }.
is_watched(Move) :- happens(travels(Move)), is_provoking(Move), pending(_, _).

waystop(0; Last) :- happens(travels(_)), route_end(Last).
waystop(1..Last) :- happens(travels(Move)), route_end(Last), is_watched(Move).
waystop(Index) :- happens(travels(_)), pauses_at(Index), route_end(Last), Index < Last.
leg(From, Toward) :- happens(travels(_)), waystop(From), Toward = #min { Next : waystop(Next), Next > From }, Toward < #sup.

then((From, 1), leaves(Move, From)) :- happens(travels(Move)), is_watched(Move), leg(From, _).
then((From, 2), advances(Move, From, Toward)) :- happens(travels(Move)), leg(From, Toward).
then((From, 3), entered(Move, Toward)) :- happens(travels(Move)), leg(From, Toward), pauses_at(Toward).
then((Last, 4), comes_to_rest(Move)) :- happens(travels(Move)), route_end(Last).

% Each leg

on_leg(Move, Index) :- happens(leaves(Move, Index)).
on_leg(Move, Index) :- happens(advances(Move, Index, _)).
goes_on(Move) :-
    on_leg(Move, Index), Move = move(_, Who, _, _), route(Move, Index, (X, Y, _), _, _), at(Who, (X, Y)),
    not held_up(Move, _), not halted(Move).

then(10, window(leaves_square(Who, Square))) :-
    happens(leaves(move(_, Who, _, _), _)), goes_on(_), at(Who, Square).

marks(halted(Move)) :- happens(advances(Move, _, _)), not goes_on(Move).
tells(10, halts(Who, First)) :-
    happens(advances(Move, _, _)), Move = move(_, Who, _, _), not halted(Move),
    First = #min { Reason : held_up(Move, Reason) }, First < #sup.

carried(Who) :- happens(advances(move(_, Who, _, _), _, _)), goes_on(_).
carried(Rider) :- happens(advances(_, _, _)), carried(Mount), rides(Rider, Mount).
sets(at(Who), (X, Y)) :- happens(advances(Move, _, Toward)), route(Move, Toward, (X, Y, _), _, _), carried(Who).
sets(elevation(Who), Feet) :- happens(advances(Move, _, Toward)), route(Move, Toward, (_, _, Feet), _, _), carried(Who).
marks(got_to(Move, Toward)) :- happens(advances(Move, _, Toward)), goes_on(Move).

% The end

rests_at(Move, Last) :- happens(comes_to_rest(Move)), Last = #max { Index : got_to(Move, Index) }, Last > 0.
spent_by(Index, Planned + Added) :-
    happens(comes_to_rest(Move)), rests_at(Move, Last), route(Move, Index, _, _, Planned), Index <= Last,
    Added = #sum { Feet, Each : move_surcharge(Move, Each, Feet), Each <= Index }.
went(Who, (X, Y), Height, Spent) :-
    happens(comes_to_rest(move(_, Who, _, _))), rests_at(Move, Last), route(Move, Last, (X, Y, Height), _, _),
    spent_by(Last, Spent).
tells(10, went_to(Who, Square, Spent)) :- happens(comes_to_rest(_)), went(Who, Square, 0, Spent).
tells(10, went_to_height(Who, Square, Spent, Height)) :-
    happens(comes_to_rest(_)), went(Who, Square, Height, Spent), Height != 0.
cites(Sentence, route_step(Index, (X, Y), Spent)) :-
    happens(comes_to_rest(Move)), tells(10, Sentence), spent_by(Index, Spent), route(Move, Index, (X, Y, _), _, _),
    Index > 0.
reports(feet, Spent) :- happens(comes_to_rest(_)), went(_, _, _, Spent), not length_unit(_).
reports(Unit, Spent) :- happens(comes_to_rest(_)), went(_, _, _, Spent), length_unit(Unit).
then(50, arrives(Who)) :- happens(comes_to_rest(_)), went(Who, _, _, _).

% The count of diagonals runs through a turn. Being pushed does not add to it.
sets(diagonals(Who), Parity) :-
    happens(comes_to_rest(Move)), went(Who, _, _, _), rests_at(Move, Last), route(Move, Last, _, Parity, _),
    turn_of(_), not unwilled(Move).
ends(diagonals(Who)) :- happens(turn_ends(_)), diagonals(Who, _).
