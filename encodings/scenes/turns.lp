% Turns and rounds. An encounter begins with its first turn, or when a game plays begins_encounter.
%
% Reads    happens(turn(Who)), happens(next_turn), happens(end_turn), happens(end_encounter)
%          happens(closes_turn)            ends the turn in progress, if there is one
%          place(Who, Place)               the order of turns, lowest first; without one, any order is legal
%          dead(Who)
%          resumes(Who)                    the game's rules: Who takes up a turn that it put off, outside the order
% Derives  the state in_encounter, round(Number), turn_of(Who), latest_turn(Who), has_gone(Who), resumed(Who)
%          the hooks encounter_starts, round_starts(Number), turn_starts(Who), turn_ends(Who), resumed_turn_ends(Who),
%          turn_skipped(Who) (the order passes a dead creature), round_ends and encounter_ends

% ---- A turn ends the one before it. Whose turn comes next is judged only then, since an ending can kill.

then(10, begins_encounter) :- happens(turn(_)), not in_encounter.
then(20, closes_turn) :- happens(turn(_)), turn_of(_).
then(30, opens_turn(Who)) :- happens(turn(Who)).

breaks(no_order_of_turns) :- happens(next_turn), not place(_, _).
then(20, closes_turn) :- happens(next_turn), turn_of(_).
then(30, opens_turn(next)) :- happens(next_turn).

breaks(no_turn_to_end) :- happens(end_turn), not turn_of(_).
then(20, closes_turn) :- happens(end_turn).

then(10, turn_ends(Who)) :- happens(closes_turn), turn_of(Who), not resumed(Who).
then(10, resumed_turn_ends(Who)) :- happens(closes_turn), turn_of(Who), resumed(Who).
then(20, turn_is_over(Who)) :- happens(closes_turn), turn_of(Who).
ends(turn_of; resumed(Who)) :- happens(turn_is_over(Who)).

then(20, window(turn_starts(Who))) :- happens(turn_starts(Who)).
then(50, window(turn_ends(Who))) :- happens(turn_ends(Who)).
then(50, window(turn_ends(Who))) :- happens(resumed_turn_ends(Who)).

% ---- Whose turn it is

% Lap 0 is what is left of this round, and lap 1 the next round.
in_line(Who, (0, Place)) :-
    happens(opens_turn(_)), place(Who, Place), Place > Last : latest_turn(Other), place(Other, Last).
in_line(Who, (1, Place)) :-
    happens(opens_turn(_)), place(Who, Place), latest_turn(Other), place(Other, Last), Place <= Last.
next_in_line(Who) :-
    happens(opens_turn(_)), in_line(Who, Position), not dead(Who), Position <= Later : in_line(Other, Later),
    not dead(Other).

turn_taker(Who) :- happens(opens_turn(Who)), Who != next.
turn_taker(Who) :- happens(opens_turn(next)), next_in_line(Who).

breaks(nobody_left_to_act) :- happens(opens_turn(next)), not next_in_line(_).
breaks(dead_take_no_turns(Who)) :- happens(opens_turn(Who)), dead(Who), place(_, _).
breaks(not_in_the_order(Who)) :- happens(opens_turn(Who)), Who != next, place(_, _), not place(Who, _).
breaks(out_of_order(Who, Next)) :-
    happens(opens_turn(Who)), place(Who, _), not dead(Who), next_in_line(Next), Next != Who, not resumes(Who).

% ---- Rounds. Without an order, a round ends when a creature takes its second turn.

new_round :- happens(opens_turn(_)), not round(_).
new_round :- happens(opens_turn(_)), turn_taker(Who), not resumes(Who), in_line(Who, (1, _)).
new_round :- happens(opens_turn(_)), turn_taker(Who), not resumes(Who), not place(_, _), has_gone(Who).

% The steps up to the turn are ordered as the line is. A round begins between its two laps.
then((Position, 0), turn_skipped(Other)) :-
    happens(opens_turn(_)), turn_taker(Who), not resumes(Who), in_line(Who, Own), in_line(Other, Position),
    Position < Own.
then(((1, 0), 0), round_ends) :- happens(opens_turn(_)), new_round, round(_).
then(((1, 0), 1), round_starts(Number + 1)) :- happens(opens_turn(_)), new_round, round(Number).
then(((0, 0), 1), round_starts(1)) :- happens(opens_turn(_)), not round(_).
then(((2, 0), 0), takes_turn(Who)) :- happens(opens_turn(_)), turn_taker(Who), not resumes(Who).

ends(has_gone(Who)) :- happens(round_ends), has_gone(Who).
sets(round, Number) :- happens(round_starts(Number)).
tells(0, round_begins(Number)) :- happens(round_starts(Number)).

sets(turn_of, Who) :- happens(takes_turn(Who)).
sets(latest_turn, Who) :- happens(takes_turn(Who)).
starts(has_gone(Who)) :- happens(takes_turn(Who)).
then(10, turn_starts(Who)) :- happens(takes_turn(Who)).

sets(turn_of, Who) :- happens(opens_turn(Who)), resumes(Who).
sets(latest_turn, Who) :- happens(opens_turn(Who)), resumes(Who).
starts(has_gone(Who)) :- happens(opens_turn(Who)), resumes(Who).
starts(resumed(Who)) :- happens(opens_turn(Who)), resumes(Who).

% ---- The encounter

starts(in_encounter) :- happens(begins_encounter).
then(10, encounter_starts) :- happens(begins_encounter).

breaks(no_encounter_to_end) :- happens(end_encounter), not in_encounter.
then(10, closes_turn) :- happens(end_encounter).
then(20, round_ends) :- happens(end_encounter), round(_).
then(30, encounter_ends) :- happens(end_encounter).
ends(in_encounter; round; latest_turn) :- happens(encounter_ends).
