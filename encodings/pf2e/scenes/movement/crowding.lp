% A creature that ends up where it has no room. The GM decides who gives way (Player Core, p. 422).
%
% Reads    happens(comes_to_rest(Move)), happens(place(Who)), happens(scene_opens), heads_for(Square)
%          halted(Move), move_limit(Move, Index)   it was cut short, perhaps in a space that it was only crossing
% Derives  doubts(Sentence)

#include "../../../scenes/grid/spaces.lp".
#include "../../../../kb/pf2e/scenes/movement.lp".

then(60, looks_for_room(Who)) :-
    happens(comes_to_rest(Move)), Move = move(_, Who, _, _), 1 <= #count { 1 : halted(Move); 1 : move_limit(Move, _) }.
then(30, looks_for_room(Who)) :- happens(place(Who)), heads_for(_).
then(90, all_look_for_room) :- happens(scene_opens), at(_, _).

wants_room(Who) :- happens(looks_for_room(Who)).
wants_room(Who) :- happens(all_look_for_room), at(Who, _).

takes_no_room(Who) :- wants_room(_), size(Who, 0).
takes_no_room(Who) :- wants_room(_), dead(Who).
takes_no_room(Who) :- wants_room(_), condition(Who, "unconscious", _).
takes_no_room(Who) :- wants_room(_), rides(Who, _).
has_run_into(Who, Other) :-
    wants_room(Who), occupies(Who, Square), occupies(Other, Square), Other != Who,
    not takes_no_room(Who), not takes_no_room(Other),
    0 = #sum { Feet, Who : elevation(Who, Feet); -Feet, Other : elevation(Other, Feet) }.
doubts(stopped_in_a_shared_space(Who, Other)) :- has_run_into(Who, Other), not has_run_into(Other, Who).
doubts(stopped_in_a_shared_space(Who, Other)) :- has_run_into(Who, Other), has_run_into(Other, Who), Who < Other.

doubts(begins_in_a_wall(Who)) :-
    happens(all_look_for_room), occupies(Who, Square), wall(Square), not trait(Who, Trait) : passes_through_matter(Trait).
