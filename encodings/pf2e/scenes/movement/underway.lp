% On the way: reactions, what stops a move, and hazardous terrain (Player Core, pp. 422-423).
%
% Reads    happens(sets_out(Move)), happens(travels(Move)), happens(leaves(Move, Index)), happens(advances(Move, From, To))
%          happens(entered(Move, Index)), happens(comes_to_rest(Move))
%          terrain_damage(Square, Type, (Number, Faces, Flat)), disrupted(Who), moving(Who)
%          needs_a_check(Move)             see balance.lp and athletics.lp, which then send it on its way themselves
% Derives  what ../../../scenes/grid/travel.lp reads from the game's rules; the state reacted_to(Reactor, Mover)

then(20, travels(Move)) :- happens(sets_out(Move)), not needs_a_check(Move).
tells(10, moves_unmapped(Who, Feet)) :-
    happens(travels(move(Id, Who, Gait, Feet))), Gait != climb, Gait != swim,
    not route(move(Id, Who, Gait, Feet), 0, _, _, _).

is_provoking(move(Id, Who, Gait, Feet)) :- happens(travels(move(Id, Who, Gait, Feet))), Gait != step, Gait != forced.
unwilled(move(Id, Who, forced, Feet)) :- happens(comes_to_rest(move(Id, Who, forced, Feet))).

% ---- What stops it

is_going(move(Id, Who, Gait, Feet), Who, Gait) :- on_leg(move(Id, Who, Gait, Feet), _), Gait != forced.
held_up(Move, "dead") :- is_going(Move, Who, _), dead(Who).
held_up(Move, "disrupted") :- is_going(Move, Who, _), disrupted(Who).
held_up(Move, Slug) :-
    is_going(Move, Who, _), condition(Who, Slug, _), Slug = ("immobilized"; "paralyzed"; "petrified"; "stunned"; "unconscious").
held_up(Move, "prone") :- is_going(Move, Who, Gait), Gait != crawl, Gait != shift, condition(Who, "prone", _).
ends(disrupted(Who)) :- happens(comes_to_rest(move(_, Who, _, _))).

% However many squares it leaves, one move is one trigger for each creature.
answers_move(Reactor, Mover) :- happens(acts(Reactor, _, _, _)), triggered_by(leaves_square(Mover, _)), moving(Mover).
answers_move(Reactor, Mover) :- happens(acts(Reactor, _, _, _)), triggered_by(uses_action(Mover, _)), moving(Mover).
starts(reacted_to(Reactor, Mover)) :- happens(acts(_, _, reaction, _)), answers_move(Reactor, Mover).
breaks(already_reacted(Reactor, Mover)) :- happens(acts(_, _, reaction, _)), answers_move(Reactor, Mover), reacted_to(Reactor, Mover).
ends(reacted_to(Reactor, Mover)) :- happens(move_is_over(Mover)), reacted_to(Reactor, Mover).

% ---- Hazardous terrain. A jump touches only the square where it lands, and a flier only what it skims.

hazard_on(Move, Index) :- happens(travels(Move)), route(Move, Index, _, _, _), Index > 0.
hazard_on(Move, Index) :- happens(entered(Move, Index)), got_to(Move, Index).
is_in_mid_leap(Index) :- hazard_on(move(Id, Who, leap, Feet), Index), route(move(Id, Who, leap, Feet), Index + 1, _, _, _).
hazard_met(Index, Who, Type, Dice) :-
    hazard_on(move(Id, Who, Gait, Feet), Index), route(move(Id, Who, Gait, Feet), Index, (X, Y, Height), _, _),
    space(Who, Space), Squares = #max { Any : Any = (1; Space) }, East = 0..Squares - 1, North = 0..Squares - 1,
    terrain_damage((X + East, Y + North), Type, Dice), not is_in_mid_leap(Index),
    Height <= #sum { Top : ground((X + East, Y + North), Top) }.
pauses_at(Index) :- happens(travels(_)), hazard_met(Index, _, _, _).

marks(damage_dice(terrain_harm(Step), Type, Number, Faces, Flat)) :-
    happens(entered(_, _)), step_number(Step), hazard_met(_, _, Type, _),
    (Number, Faces, Flat) = #max { Dice : hazard_met(_, _, Type, Dice) }.
tells(10, enters_hazard(Who, Square)) :- happens(entered(_, _)), hazard_met(_, Who, _, _), at(Who, Square).
then(10, plain_roll(terrain_harm(Step)); 20, deals(terrain_harm(Step), Who, full)) :-
    happens(entered(_, _)), hazard_met(_, Who, _, _), step_number(Step).
