% Stride, Step and Crawl: what each allows, and who cannot move at all.
%
% Reads    happens(move_action(Who, Gait, Times))   Times actions in a row, as one move
%          happens(moves_up_to(Who, Squares))       a feature lets it move along the event's route
%          happens(sets_out(Move)), happens(comes_to_rest(Move)), route(Move, Index, Cell, Parity, Squares)
% Derives  the state spare_movement(Who, Gait, Squares); the happening goes(Move),
%          and ready_to_move(Who, Gait) for jumps
%          walks_plainly(Gait)

then(10, ready_to_move(Who, Gait); 20, acts(Who, Gait, points(Times), starts_move(Who, Gait, Times))) :-
    happens(move_action(Who, Gait, Times)).
then(10, ready_to_move(Who, "stride"); 20, goes(move(Serial, Who, "stride", Squares))) :-
    happens(moves_up_to(Who, Squares)), step_number(Serial).

breaks(cannot_move_while(Who, "immobilized")) :- happens(ready_to_move(Who, _)), condition(Who, "immobilized", _).
breaks(can_only_crawl(Who)) :- happens(ready_to_move(Who, Gait)), condition(Who, "prone", _), Gait != "crawl".
breaks(crawls_only_prone(Who)) :- happens(ready_to_move(Who, "crawl")), not condition(Who, "prone", _).
breaks(moves_with_mount(Who, Mount)) :- happens(ready_to_move(Who, _)), rides(Who, Mount).

% ---- Consecutive moves of one kind pool their movement.

squares_granted(Times * Speed) :- happens(starts_move(Who, "stride", Times)), speed(Who, Speed).
squares_granted(Times) :- happens(starts_move(_, ("step"; "crawl"), Times)).
pooled_move(move(Serial, Who, Gait, Squares + Spare)) :-
    happens(starts_move(Who, Gait, _)), squares_granted(Squares), step_number(Serial),
    Spare = #sum { Each : spare_movement(Who, Gait, Each) }.
tells(0, adds_spare_movement(Who, Spare)) :-
    happens(starts_move(Who, Gait, _)), spare_movement(Who, Gait, Spare), Spare > 0.
then(10, goes(Move); 20, keeps_spare(Move)) :- happens(starts_move(_, _, _)), pooled_move(Move).

ends(spare_movement(Who, Gait)) :- happens(keeps_spare(move(_, Who, Gait, _))).
sets(spare_movement(Who, Gait), Squares - Spent) :-
    happens(keeps_spare(Move)), Move = move(_, Who, Gait, Squares), in_encounter, route(Move, 0, _, _, _),
    not halted(Move), not lost_footing(Move),
    Spent = #max { 0; Each : got_to(Move, Index), route(Move, Index, _, _, Each) }.
ends(spare_movement(Who, Gait)) :- happens(acts(Who, Action, _, _)), spare_movement(Who, Gait, _), Action != Gait.
ends(spare_movement(Who, Gait)) :- happens(turn_ends(Who)), spare_movement(Who, Gait, _).

% ---- The neutral grid finds the route.

takes_a_course :- happens(goes(move(_, Who, _, _))), gridless, at(Who, _), course(_, _).
then(10, moves(Move)) :- happens(goes(Move)), not takes_a_course.
then(10, plots_course(Move)) :- happens(goes(Move)), takes_a_course.
breaks(between_squares(Who)) :-
    happens(goes(move(_, Who, _, _))), not gridless, course(_, (X, Y)), (X \ 10, Y \ 10) != (0, 0).
walks_plainly("stride"; "step"; "crawl") :-
    happens(moves(move(_, Who, _, _))), not border(_, _, _), not has(Who, "aquatic-only").
then(10, travels(Move)) :- happens(sets_out(Move)).

% ---- Lying down and getting up

breaks(already_prone(Who)) :- happens(drop_prone(Who)), condition(Who, "prone", _).
then(10, acts(Who, "drop-prone", points(1), gains(Who, "prone", 0, nobody, forever))) :- happens(drop_prone(Who)).
breaks(is_not_prone(Who)) :- happens(stand(Who)), not condition(Who, "prone", _).
then(10, acts(Who, "stand", points(1), gets_up(Who))) :- happens(stand(Who)).
then(10, loses(Who, "prone"); 20, finds_room(Who)) :- happens(gets_up(Who)).
