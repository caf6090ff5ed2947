% Where a movement action takes a monster. Squares that serve it equally well are the player's choice.
%
% Reads    happens(weighs_move(Who, Place, Action))
%          to_do(Who, Place, Action), would_catch(Who, Action, Shape, Enemy), movement_action(Action, Gait),
%          could_stop(Who, Gait, Square, Cost)
% Derives  the state ordered(Who, Action), ordered_to(Who, Action, Square)
%          for its libraries, monster(Who), contender(Action, Enemy), within_range(Action, Enemy),
%          takes_in(Action, Enemy, Count), traces(One, Other, Kind), blocker(Thing, Kind)

#include "../../../../scenes/grid/lines.lp".
#include "preference.lp".
#include "weapons.lp".

monster(Who) :- happens(weighs_move(Who, _, _)).

% ---- What it means to do next: the first attack to come, melee before ranged

coming(Later, Action, Kind, Squares) :-
    happens(weighs_move(Who, Place, _)), to_do(Who, Later, Action), Later >= Place, attack_range(Action, Kind, Squares),
    Kind != far.
next_attack(Action, Kind, Squares) :-
    coming(Later, Action, Kind, Squares), Later <= Other : coming(Other, _, _, _).
melee_reach(Most) :- monster(_), Most = #max { 1; Squares : attack_range(_, melee, Squares) }.
melee_is_coming :- next_attack(_, melee, _).

intends(flee) :- happens(weighs_move(_, _, "retreat")).
intends(flee) :- happens(weighs_move(_, _, "shift")), not melee_is_coming.
intends(shoot) :- happens(weighs_move(_, _, "stride")), next_attack(_, _, _), not melee_is_coming.
intends(close) :- happens(weighs_move(_, _, ("charge"; "reposition"))).
intends(close) :- happens(weighs_move(_, _, ("shift"; "stride"))), melee_is_coming.
intends(close) :- happens(weighs_move(_, _, "stride")), not next_attack(_, _, _).
wanted_range(Most) :- intends(shoot), Most = #max { Squares : next_attack(_, _, Squares) }.
wanted_range(Most) :- intends(close), melee_is_coming, Most = #max { Squares : next_attack(_, melee, Squares) }.
wanted_range(Reach) :- intends(close), not melee_is_coming, melee_reach(Reach).

% ---- Whether it moves at all

held_back(is_immobilized) :- monster(Who), condition(Who, "immobilized", _).
held_back(is_riding) :- monster(Who), rides(Who, _).
held_back(has_no_enemy) :- monster(_), not foe(_).
held_back(is_engaged) :-
    happens(weighs_move(Who, _, "charge")), foe(Enemy), reach_apart(Who, Enemy, Apart), melee_reach(Reach),
    Apart <= Reach.
stands_up :- monster(Who), condition(Who, "prone", _).
moves_off :- monster(_), not held_back(_), not stands_up.
is_mapped :- moves_off, monster(Who), at(Who, _), foe(Enemy), at(Enemy, _), not gridless.
can_stop_at(Square, Cost) :-
    happens(weighs_move(Who, _, Action)), is_mapped, movement_action(Action, Gait), could_stop(Who, Gait, Square, Cost).

% ---- Its target

gap_from((X, Y), Enemy, Apart) :-
    can_stop_at((X, Y), _), monster(Who), footprint(Who, _, Own), foe(Enemy), footprint(Enemy, (FoeX, FoeY), Theirs),
    Across = #max { Each : Each = (0; FoeX - X - Own + 1; X - FoeX - Theirs + 1) },
    Down = #max { Each : Each = (0; FoeY - Y - Own + 1; Y - FoeY - Theirs + 1) },
    Apart = #max { Each : Each = (Across + Down / 2; Down + Across / 2) }.
% A square from which a wall hides an enemy is no good for attacking it.
traces(Square, Enemy, wall) :- gap_from(Square, Enemy, Apart), wanted_range(Range), 1 < Apart <= Range, wall(_).
blocker(Square, wall) :- monster(_), wall(Square).
serves(Square, Enemy) :-
    gap_from(Square, Enemy, Apart), wanted_range(Range), Apart <= Range, not line_crosses(Square, Enemy, wall, _).

contender(move, Enemy) :- moves_off, foe(Enemy), not intends(flee).
within_range(move, Enemy) :- serves(_, Enemy).
takes_in(move, Enemy, Count) :-
    next_attack(Action, area, _), monster(Who), would_catch(Who, Action, Shape, Enemy),
    Count = #count { Each : would_catch(Who, Action, Shape, Each) }.

% ---- Its squares. Lower is better.

threatened(Square) :-
    intends(shoot), gap_from(Square, Enemy, Apart), Apart <= #max { 1; Reach : feature_melee(Enemy, _, Reach) }.
square_rank(Enemy, Square, (0, Danger)) :-
    preferred(move, Enemy), serves(Square, Enemy), Danger = #count { 1 : threatened(Square) }.
square_rank(Enemy, Square, (1, Apart)) :-
    preferred(move, Enemy), gap_from(Square, Enemy, Apart), not serves(Square, Enemy).
square_rank(everyone, Square, (0, -Nearest)) :-
    intends(flee), can_stop_at(Square, _), Nearest = #min { Apart : gap_from(Square, _, Apart) }.
best_rank(Goal, Best) :- square_rank(Goal, _, _), Best = #min { Rank : square_rank(Goal, _, Rank) }.
best_square(Goal, Square) :- best_rank(Goal, Rank), square_rank(Goal, Square, Rank).
is_well_placed :- monster(Who), at(Who, Square), best_square(_, Square).
nearest_best(Goal, Square) :-
    best_rank(Goal, _), (_, Square) = #min { (Cost, Each) : best_square(Goal, Each), can_stop_at(Each, Cost) }.

% ---- The order

stays(Reason) :- held_back(Reason), not stands_up.
stays(is_where_it_wants) :- is_well_placed.
tells(0, stays_put(Who, Action, Reason)) :- happens(weighs_move(Who, _, Action)), stays(Reason).
then(10, passes_step(Who, Place)) :- happens(weighs_move(Who, Place, _)), stays(_).

starts(ordered(Who, "stand")) :- happens(weighs_move(Who, _, _)), stands_up.
tells(0, must_stand(Who, Action)) :- happens(weighs_move(Who, _, Action)), stands_up.

gait_ordered(Gait) :- happens(weighs_move(_, _, Action)), movement_action(Action, Gait), moves_off, not is_well_placed.
starts(ordered(Who, Gait)) :- happens(weighs_move(Who, _, _)), gait_ordered(Gait).
starts(ordered_to(Who, Gait, Square)) :- happens(weighs_move(Who, _, _)), gait_ordered(Gait), best_square(_, Square).
move_goal(Enemy, toward_enemy(Enemy)) :- preferred(move, Enemy).
move_goal(everyone, away_from_enemies) :- intends(flee).
move_told(Goal, must_move(Who, Gait, Words, Square)) :-
    monster(Who), gait_ordered(Gait), move_goal(Goal, Words), nearest_best(Goal, Square).
move_told(Goal, must_move_unmapped(Who, Gait, Words)) :-
    monster(Who), gait_ordered(Gait), move_goal(Goal, Words), not is_mapped.
tells(0, Sentence) :- happens(weighs_move(_, _, _)), move_told(_, Sentence).
cites(Sentence, Ground) :-
    happens(weighs_move(_, _, _)), move_told(Enemy, Sentence), preferred_for(move, Enemy, Ground).
doubts(monster_move_unjudged(Who)) :- happens(weighs_move(Who, _, _)), gait_ordered(_), not is_mapped.
