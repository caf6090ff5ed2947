% The GM puts a creature somewhere, or has something push it.
%
% Reads    happens(place(Who)), happens(push(Who, Feet))
%          heads_for(Square), heads_to_height(Feet), placed_in(Surroundings), pushed_from(From, Sense)     the event
% Derives  the state at(Who, Square), elevation(Who, Feet), put_in(Who, Surroundings)

relocated(Who) :- happens(place(Who)).
relocated(Rider) :- happens(place(Who)), rides(Rider, Who).
sets(at(Who), Square) :- happens(place(_)), relocated(Who), heads_for(Square).
sets(elevation(Who), Feet) :- happens(place(_)), relocated(Who), heads_to_height(Feet).
ends(elevation(Who)) :- happens(place(_)), relocated(Who), heads_for(_), not heads_to_height(_).
sets(put_in(Who), Kind) :- happens(place(_)), relocated(Who), placed_in(Kind), Kind != "air".
ends(put_in(Who)) :- happens(place(_)), relocated(Who), placed_in("air").
ends(must_move_on(Who)) :- happens(place(Who)).
breaks(wall_in_the_way((X + East, Y + North))) :-
    happens(place(Who)), heads_for((X, Y)), space(Who, Space), Squares = #max { Any : Any = (1; Space) },
    East = 0..Squares - 1, North = 0..Squares - 1, wall((X + East, Y + North)).
tells(10, placed_at(Who, Square)) :- happens(place(Who)), heads_for(Square).
tells(11, placed_at_height(Who, Feet)) :- happens(place(Who)), heads_to_height(Feet).
then(10, leaves_saddle(Who)) :- happens(place(Who)), rides(Who, _), heads_for(_).
marks(was_placed(Who)) :- happens(place(Who)).
then(20, arrives(Who)) :- happens(place(Who)).

then(10, pushed(Who, From, Sense * Feet)) :- happens(push(Who, Feet)), pushed_from(From, Sense).
then(10, shoves_along(Who, Feet)) :- happens(push(Who, Feet)), not pushed_from(_, _).
