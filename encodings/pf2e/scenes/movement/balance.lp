% Narrow surfaces and uneven ground (Player Core, p. 423).
%
% A move on foot that enters such a square is a Balance, and its check comes first. If that fails, the creature goes
% only as far as the good ground, or, on a critical failure, onto the first such square, where it falls.
%
% Reads    happens(sets_out(Move)), terrain(Square, Kind), terrain_dc(Square, Kind, DC)
% Derives  needs_a_check(Move), marks(move_limit(Move, Index))

balancing(Move) :- happens(sets_out(Move)).
balancing(Move) :- happens(balanced(Move)).
tricky_square(Index, (X + East, Y + North), Kind) :-
    balancing(move(Serial, Who, Gait, Feet)), Gait = (stride; step),
    route(move(Serial, Who, Gait, Feet), Index, (X, Y, _), _, _), Index > 0,
    space(Who, Space), Squares = #max { Any : Any = (1; Space) }, East = 0..Squares - 1, North = 0..Squares - 1,
    terrain((X + East, Y + North), Kind), Kind = ("narrow"; "uneven").
first_tricky(First) :- balancing(_), First = #min { Index : tricky_square(Index, _, _) }, First < #sup.
balance_dc(Difficulty) :-
    first_tricky(_), Difficulty = #max { Each : tricky_square(_, Square, Kind), terrain_dc(Square, Kind, Each) }, Difficulty > #inf.

needs_a_check(Move) :- happens(sets_out(Move)), balance_dc(_).
marks(circumstance(balanced(Move), option("action:balance"))) :- happens(sets_out(Move)), balance_dc(_).
tells(10, must_balance(Who)) :- happens(sets_out(move(_, Who, _, _))), balance_dc(_).
then(10, check(Who, "acrobatics", dc(Difficulty), balanced(move(Serial, Who, Gait, Feet)))) :-
    happens(sets_out(move(Serial, Who, Gait, Feet))), balance_dc(Difficulty).
doubts(balance_without_dc(Who)) :- happens(sets_out(move(_, Who, _, _))), first_tricky(_), not balance_dc(_).

% After a mere success, each such square is difficult terrain.
marks(move_limit(move(Serial, Who, Gait, Feet), Index - 1)) :-
    happens(balanced(move(Serial, Who, Gait, Feet))), degree(balanced(move(Serial, Who, Gait, Feet)), "success"),
    route(move(Serial, Who, Gait, Feet), Index, _, _, Spent),
    Feet - Spent < #sum { 5, Each : tricky_square(Each, _, _), Each <= Index }.
marks(move_surcharge(Move, Index, 5)) :-
    happens(balanced(Move)), degree(balanced(Move), "success"), tricky_square(Index, _, _).
tells(10, balances_slowly(Who)) :-
    happens(balanced(move(_, Who, _, _))), balancing(Move), degree(balanced(Move), "success").
marks(move_limit(Move, First - 1)) :- happens(balanced(Move)), degree(balanced(Move), "failure"), first_tricky(First).
tells(10, keeps_still(Who)) :-
    happens(balanced(move(_, Who, _, _))), balancing(Move), degree(balanced(Move), "failure").
marks(move_limit(Move, First)) :-
    happens(balanced(Move)), degree(balanced(Move), "critical-failure"), first_tricky(First).
then(10, travels(Move)) :- happens(balanced(Move)).
then(20, loses_footing(Who); 30, forfeits_turn(Who)) :-
    happens(balanced(move(_, Who, _, _))), balancing(Move), degree(balanced(Move), "critical-failure").
sets(uses(Who, action), 0) :- happens(forfeits_turn(Who)), uses(Who, action, Left), Left > 0.
tells(10, turn_forfeited(Who)) :- happens(forfeits_turn(Who)), uses(Who, action, Left), Left > 0.
