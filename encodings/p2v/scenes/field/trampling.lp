% Trample: a Stride through smaller creatures, each of which saves before its space is entered.
%
% Reads    happens(tramples(Who)), trampling   the event
%          route(Move, Index, Cell, Parity, Squares), degree(Outcome, Degree), part_damage(Who, Feature, Part, Amount)
%          feature_largest(Who, Feature, Size), part_save(Who, Feature, Part, Save, OnSave),
%          save_leaves(OnSave, Degree, Scale)
% Derives  for scenes/grid: shares_with(Other), pauses_at(Index), held_up(Move, Reason)

#include "../../../scenes/grid/spaces.lp".
#include "../../../../kb/p2v/scenes/features.lp".

breaks(lacks_feature(Who, "trample")) :- happens(tramples(Who)), not has(Who, "trample").
doubts(trample_unmapped(Who)) :- happens(tramples(Who)), not at(Who, _).
doubts(trample_without_damage(Who)) :- happens(tramples(Who)), not part_damage(Who, "trample", main, _).
then(10, ready_to_move(Who, "stride"); 20, acts(Who, "trample", points(2), moves_up_to(Who, Speed))) :-
    happens(tramples(Who)), speed(Who, Speed).

trampler(Move, Who) :- trampling, happens(follows(Move)), Move = move(_, Who, "stride", _).
trampler(Move, Who) :- trampling, happens(seeks_route(Move, _)), Move = move(_, Who, "stride", _).
trampler(Move, Who) :- trampling, happens(sets_out(Move)), Move = move(_, Who, "stride", _).
trampler(Move, Who) :- trampling, happens(travels(Move)), Move = move(_, Who, "stride", _).
trampler(Move, Who) :- trampling, happens(entered(Move, _)), Move = move(_, Who, "stride", _).
can_be_trampled(Other) :-
    trampler(_, Who), size(Who, Size), size(Other, Smaller), Smaller < Size, not rides(Other, _),
    Smaller <= Largest : feature_largest(Who, "trample", Largest).
shares_with(Other) :- can_be_trampled(Other).

is_underfoot(Index, Other) :-
    trampler(Move, Who), footprint(Who, _, Squares), route(Move, Index, (X, Y, _), _, _), can_be_trampled(Other),
    occupies(Other, (X..X + Squares - 1, Y..Y + Squares - 1)).
is_run_down(Index - 1, Other) :- is_underfoot(Index, Other), Index > 0, not is_underfoot(Index - 1, Other).
pauses_at(Index) :- happens(travels(_)), is_run_down(Index, _).
then(7, runs_down(Move, Other)) :- happens(sets_out(Move)), is_run_down(0, Other).
then(50, runs_down(Move, Other)) :- happens(entered(Move, Index)), got_to(Move, Index), is_run_down(Index, Other).

then(10, check(Other, "reflex", dc_of(Who, "power"), was_run_down(Serial, Move, Other))) :-
    happens(runs_down(Move, Other)), Move = move(_, Who, _, _), step_number(Serial), not stood_firm(Move, _),
    not lost_footing(Move), not condition(Who, "prone", _).
trample_scale(full, "failure"; double, "critical-failure") :- happens(was_run_down(_, _, _)).
goes_under(Who, Other, Scale, was_run_down(Serial, Move, Other)) :-
    happens(was_run_down(Serial, Move, Other)), Move = move(_, Who, _, _), trample_scale(Scale, Degree),
    degree(was_run_down(Serial, Move, Other), Degree).
marks(stood_firm(Move, Other)) :- happens(was_run_down(_, Move, Other)), not goes_under(_, _, _, _).
then(10, gains(Other, "prone", 0, Who, forever)) :-
    happens(was_run_down(_, _, _)), goes_under(Who, Other, _, _), not condition(Other, "prone", _).
then(20, inflicts(Who, "trample", Other, main, Scale, Roll)) :-
    happens(was_run_down(_, _, _)), goes_under(Who, Other, Scale, Roll).
% A card that says "Reflex half" still hurts one who stands firm.
then(20, inflicts(Who, "trample", Other, main, half, Roll)) :-
    happens(was_run_down(Serial, Move, Other)), Move = move(_, Who, _, _), Roll = was_run_down(Serial, Move, Other),
    degree(Roll, Degree), part_save(Who, "trample", main, _, OnSave), save_leaves(OnSave, Degree, half).
held_up(Move, it_was_stopped_by(Other)) :- happens(advances(Move, _, _)), stood_firm(Move, Other).
held_up(Move, it_was_stopped_by(Other)) :- happens(leaves(Move, _)), stood_firm(Move, Other).

then(55, finds_room(Other)) :-
    trampling, happens(comes_to_rest(move(_, Who, "stride", _))), occupies(Who, Square), occupies(Other, Square),
    Other != Who, not swallowed_by(Other, _).
