% Narrow surfaces and uneven ground (Player Core, p. 423; Balance, p. 233).
%
% A move on foot that enters such a square is a Balance, and its check comes first. If that fails, the creature goes
% only as far as the good ground, or, on a critical failure, onto the first such square, where it falls.
%
% Reads    happens(sets_out(Move)), happens(check(Who, Statistic, Against, Outcome))
%          terrain_dc(Square, Kind, DC), precarious(Who, Kind, DC, Drop)    the latter is kept by surroundings.lp
% Derives  needs_a_check(Move), marks(move_limit(Move, Index))

balancing(Move) :- happens(sets_out(Move)).
balancing(Move) :- happens(balanced(Move)).
tricky_square(Index, (X + East, Y + North), Kind) :-
    balancing(move(Id, Who, Gait, Feet)), Gait = (stride; step),
    route(move(Id, Who, Gait, Feet), Index, (X, Y, _), _, _), Index > 0,
    space(Who, Space), Squares = #max { Any : Any = (1; Space) }, East = 0..Squares - 1, North = 0..Squares - 1,
    terrain((X + East, Y + North), Kind), Kind = ("narrow"; "uneven").
first_tricky(First) :- balancing(_), First = #min { Index : tricky_square(Index, _, _) }, First < #sup.
balance_dc(DC) :- first_tricky(_), DC = #max { Each : tricky_square(_, Square, Kind), terrain_dc(Square, Kind, Each) }, DC > #inf.

needs_a_check(Move) :- happens(sets_out(Move)), balance_dc(_).
marks(circumstance(balanced(Move), option("action:balance"))) :- happens(sets_out(Move)), balance_dc(_).
tells(10, must_balance(Who)) :- happens(sets_out(move(_, Who, _, _))), balance_dc(_).
then(10, check(Who, "acrobatics", dc(DC), balanced(move(Id, Who, Gait, Feet)))) :-
    happens(sets_out(move(Id, Who, Gait, Feet))), balance_dc(DC).
doubts(balance_without_dc(Who)) :- happens(sets_out(move(_, Who, _, _))), first_tricky(_), not balance_dc(_).

% After a mere success, each such square is difficult terrain.
marks(move_limit(move(Id, Who, Gait, Feet), Index - 1)) :-
    happens(balanced(move(Id, Who, Gait, Feet))), degree(balanced(move(Id, Who, Gait, Feet)), "success"),
    route(move(Id, Who, Gait, Feet), Index, _, _, Spent),
    Feet - Spent < #sum { 5, Each : tricky_square(Each, _, _), Each <= Index }.
marks(move_surcharge(Move, Index, 5)) :- happens(balanced(Move)), degree(balanced(Move), "success"), tricky_square(Index, _, _).
tells(10, balances_slowly(Who)) :- happens(balanced(move(_, Who, _, _))), balancing(Move), degree(balanced(Move), "success").
marks(move_limit(Move, First - 1)) :- happens(balanced(Move)), degree(balanced(Move), "failure"), first_tricky(First).
tells(10, keeps_still(Who)) :- happens(balanced(move(_, Who, _, _))), balancing(Move), degree(balanced(Move), "failure").
marks(move_limit(Move, First)) :- happens(balanced(Move)), degree(balanced(Move), "critical-failure"), first_tricky(First).
then(10, travels(Move)) :- happens(balanced(Move)).
then(20, loses_footing(Who); 30, forfeits_turn(Who)) :-
    happens(balanced(move(_, Who, _, _))), balancing(Move), degree(balanced(Move), "critical-failure").
sets(uses(Who, action), 0) :- happens(forfeits_turn(Who)), uses(Who, action, Left), Left > 0.
tells(10, turn_forfeited(Who)) :- happens(forfeits_turn(Who)), uses(Who, action, Left), Left > 0.

% ---- A hit or a failed save may throw it down.

is_footing_save :- happens(check(_, _, _, footing_saved(_, _))).
then(95, footing_tested(Target, Outcome, ("success"; "critical-success"))) :-
    happens(check(_, _, dc_of(Target, "ac"), Outcome)), precarious(Target, _, _, _).
then(95, footing_tested(Who, Outcome, ("failure"; "critical-failure"))) :-
    happens(check(Who, ("fortitude"; "reflex"; "will"), _, Outcome)), precarious(Who, _, _, _), not is_footing_save.

footing_is_shaken(Who, DC) :-
    happens(footing_tested(Who, Outcome, Degree)), degree(Outcome, Degree), precarious(Who, _, DC, _),
    not condition(Who, "prone", _), not dead(Who).
tells(10, footing_shaken(Who)) :- happens(footing_tested(_, _, _)), footing_is_shaken(Who, _).
then(10, check(Who, "reflex", dc(DC), footing_saved(Who, Step))) :-
    happens(footing_tested(_, _, _)), footing_is_shaken(Who, DC), DC != none, step_number(Step).
doubts(balance_without_dc(Who)) :- happens(footing_tested(_, _, _)), footing_is_shaken(Who, none).
then(10, loses_footing(Who)) :- happens(footing_saved(Who, Step)), degree(footing_saved(Who, Step), ("failure"; "critical-failure")).

drops_from_narrow(Drop) :- happens(loses_footing(Who)), precarious(Who, "narrow", _, Drop), Drop > 0.
then(10, falls(Who, Drop)) :- happens(loses_footing(Who)), drops_from_narrow(Drop).
doubts(landing_place_unknown(Who)) :- happens(loses_footing(Who)), drops_from_narrow(_).
then(10, gains(Who, "prone", 0, nobody, forever)) :- happens(loses_footing(Who)), not drops_from_narrow(_).
