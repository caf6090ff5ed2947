% Leap and Long Jump: a straight line through the air, over some squares and into the next.
%
% Reads    happens(leap(Who)), happens(long_jump(Who)), jump_goal(Square), check_total(Outcome, Total)
%          long_jump_divisor(Divisor)
% Derives  marks(laid_path(Move, Index, Square)), then(Order, follows(Move))

#include "../../../../kb/p2v/scenes/field.lp".

then(10, ready_to_move(Who, jump); 20, acts(Who, "leap", points(1), jumps(Who, 1, must_land))) :- happens(leap(Who)).
then(10, ready_to_move(Who, jump); 20, acts(Who, "long-jump", points(2), runs_up(Who))) :- happens(long_jump(Who)).
then(10, moves_up_to(Who, Speed); 20, takes_off(Who)) :- happens(runs_up(Who)), speed(Who, Speed).

can_take_off :-
    happens(takes_off(Who)), not halted(_), not lost_footing(_), not dead(Who), not condition(Who, "prone", _).
marks(circumstance(jump_judged(Who), forced)) :- happens(takes_off(Who)).
then(10, check(Who, "athletics", none, jump_judged(Who))) :- happens(takes_off(Who)), can_take_off.
jump_allows(Squares) :-
    happens(jump_judged(Who)), check_total(jump_judged(Who), Total), long_jump_divisor(Divisor),
    Squares = #max { Each : Each = (0; Total / Divisor) }.
tells(0, can_jump_over(Who, Squares)) :- happens(jump_judged(Who)), jump_allows(Squares).
then(10, jumps(Who, Squares, may_fall)) :- happens(jump_judged(Who)), jump_allows(Squares).

jump_line(ToX - X, ToY - Y, Steps) :-
    happens(jumps(Who, _, _)), at(Who, (X, Y)), jump_goal((ToX, ToY)),
    Steps = #max { Each : Each = (|ToX - X|; |ToY - Y|) }, Steps > 0.
% The term in Index keeps the dividend positive, as division rounds towards 0.
jump_offset(Index, (2 * (East + Steps) * Index + Steps) / (2 * Steps) - Index,
        (2 * (North + Steps) * Index + Steps) / (2 * Steps) - Index) :-
    jump_line(East, North, Steps), Index = 0..Steps.
jump_clears(Index) :-
    happens(jumps(_, Squares, _)), jump_offset(Index, East, North), Index + (|East| + |North| - Index) / 2 <= Squares.
falls_short :- jump_line(_, _, Steps), not jump_clears(Steps - 1).

jump_move(move(Serial, Who, jump, 2 * Squares + 3)) :-
    happens(jumps(Who, Squares, _)), step_number(Serial), jump_line(_, _, _).
% A jump that falls short ends in the last square that it could have cleared.
jump_reaches(Index) :- jump_clears(Index), Index > 0.
jump_reaches(Index + 1) :- jump_clears(Index), not falls_short.
marks(laid_path(Move, Index, (X + East, Y + North))) :-
    happens(jumps(Who, _, _)), jump_move(Move), at(Who, (X, Y)), jump_reaches(Index), jump_offset(Index, East, North).
breaks(too_far_to_leap(Who, Square)) :- happens(jumps(Who, _, must_land)), falls_short, jump_goal(Square).
tells(0, jump_falls_short(Who)) :- happens(jumps(Who, _, may_fall)), falls_short.
then(10, follows(Move); 20, comes_down(Who)) :- happens(jumps(Who, _, _)), jump_move(Move), jump_reaches(1).
