% On the way: which moves provoke, and what stops one (Player Core, pp. 418, 422).
%
% Reads    happens(sets_out(Move)), happens(travels(Move)), happens(leaves(Move, Index)), happens(advances(Move, From, Toward))
%          happens(comes_to_rest(Move)), disrupted(Who)
%          needs_a_check(Move)             see balance.lp and athletics.lp, which then send it on its way themselves
% Derives  what ../../../scenes/grid/travel.lp reads from the game's rules
%          held_up/2, is_provoking/1, unwilled/1

then(20, travels(Move)) :- happens(sets_out(Move)), not needs_a_check(Move).
tells(10, moves_unmapped(Who, Feet)) :-
    happens(travels(move(Serial, Who, Gait, Feet))), Gait != climb, Gait != swim,
    not route(move(Serial, Who, Gait, Feet), 0, _, _, _).

is_provoking(move(Serial, Who, Gait, Feet)) :- happens(travels(move(Serial, Who, Gait, Feet))), Gait != step, Gait != forced.
unwilled(move(Serial, Who, forced, Feet)) :- happens(comes_to_rest(move(Serial, Who, forced, Feet))).

doubts(moved_while_held(Who)) :- happens(travels(move(_, Who, forced, _))), condition(Who, "immobilized", _).

% ---- What stops it

is_going(Move, Who, Gait) :- happens(leaves(Move, _)), Move = move(_, Who, Gait, _), Gait != forced.
is_going(Move, Who, Gait) :- happens(advances(Move, _, _)), Move = move(_, Who, Gait, _), Gait != forced.
held_up(Move, "dead") :- is_going(Move, Who, _), dead(Who).
held_up(Move, "disrupted") :- is_going(Move, Who, _), disrupted(Who).
held_up(Move, Slug) :-
    is_going(Move, Who, _), condition(Who, Slug, _),
    Slug = ("immobilized"; "paralyzed"; "petrified"; "stunned"; "unconscious").
held_up(Move, "prone") :- is_going(Move, Who, Gait), Gait != crawl, Gait != shift, condition(Who, "prone", _).
ends(disrupted(Who)) :- happens(comes_to_rest(move(_, Who, _, _))).
