% The move actions, their requirements and how far each goes (Player Core, pp. 416-419).
%
% Reads    happens(stride(Who)), and so on for each action; happens(move_begins(Who, Action))
%          happens(moves_up_to(Who, Feet))         a move that another action allows, along the event's route
%          happens(shoves_along(Who, Feet))        forced movement along the event's route
%          speed(Who, Type, Feet), aloft(Who, Support), surroundings(Who, Kind)
%          leaps_up(Feet)                          the event
% Derives  then(Order, moves(Move)), and the state moving(Who) while a response may interrupt

#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

move_action(Who, "stride") :- happens(stride(Who)).
move_action(Who, "step") :- happens(step(Who)).
move_action(Who, "crawl") :- happens(crawl(Who)).
move_action(Who, "leap") :- happens(leap(Who)).
move_action(Who, "stand") :- happens(stand(Who)).
move_action(Who, "drop-prone") :- happens(drop_prone(Who)).
move_action(Who, "fly") :- happens(fly(Who)).
move_action(Who, "burrow") :- happens(burrow(Who)).
move_action(Who, "climb") :- happens(climb(Who)).
move_action(Who, "swim") :- happens(swim(Who)).

marks(action_trait(Who, Action, "move")) :- move_action(Who, Action).
then(10, acts(Who, Action, actions(1), move_begins(Who, Action))) :- move_action(Who, Action).
starts(moving(Who)) :- move_action(Who, _), pending(_, _).
then(20, move_is_over(Who)) :- move_action(Who, _), pending(_, _).
ends(moving(Who)) :- happens(move_is_over(Who)).

% ---- Requirements

% needs_speed(Type, Least)
needs_speed("land", 5) :- move_action(_, "stride").
needs_speed("land", 10) :- move_action(_, ("step"; "crawl")).
needs_speed("land", 15) :- move_action(_, "leap"), not leaps_up(_).
needs_speed(Action, 5) :- move_action(_, Action), Action = ("fly"; "burrow").
has_speed(Type, Feet) :- move_action(Who, _), speed(Who, Type, Feet), Feet > 0.
breaks(no_such_speed(Who, Type)) :- move_action(Who, _), needs_speed(Type, _), not has_speed(Type, _).
breaks(too_slow(Who, Action, Least, Feet)) :-
    move_action(Who, Action), needs_speed(Type, Least), has_speed(Type, Feet), Feet < Least.

breaks(not_on_the_ground(Who, Action)) :-
    move_action(Who, Action), Action = ("stride"; "step"; "crawl"; "leap"; "burrow"), aloft(Who, _).
breaks(not_on_the_ground(Who, Action)) :-
    move_action(Who, Action), Action = ("stride"; "step"; "crawl"; "leap"; "fly"),
    surroundings(Who, ("underwater"; "airless")), not put_in(Who, _).
breaks(not_prone(Who, Action)) :- move_action(Who, Action), Action = ("crawl"; "stand"), not condition(Who, "prone", _).

% ---- Distance

move_allows(stride, Feet) :- happens(move_begins(Who, "stride")), speed(Who, "land", Feet).
move_allows(fly, Feet) :- happens(move_begins(Who, "fly")), speed(Who, "fly", Feet).
move_allows(burrow, Feet) :- happens(move_begins(Who, "burrow")), speed(Who, "burrow", Feet).
move_allows(crawl, 5) :- happens(move_begins(_, "crawl")).
move_allows(step, 5) :- happens(move_begins(_, "step")).

concerns(Who) :- happens(move_begins(Who, "leap")).
leap_bonus(Across, Up) :-
    happens(move_begins(Who, "leap")),
    Across = #max { 0; Feet : able(Who, Ability), lengthens_leap(Ability, Feet, _) },
    Up = #max { 0; Feet : able(Who, Ability), lengthens_leap(Ability, _, Feet) }.
move_allows(leap, 10 + Bonus + Fast) :-
    happens(move_begins(Who, "leap")), not leaps_up(_), leap_bonus(Bonus, _), Fast = #sum { 5 : speed(Who, "land", Feet), Feet >= 30 }.
move_allows(leap, 5) :- happens(move_begins(_, "leap")), leaps_up(_).
breaks(leap_too_high(Feet, 3 + Bonus)) :- happens(move_begins(_, "leap")), leaps_up(Feet), leap_bonus(_, Bonus), Feet > 3 + Bonus.
tells(10, leaps_upward(Who, Feet)) :- happens(move_begins(Who, "leap")), leaps_up(Feet).

then(10, moves(move(Id, Who, Gait, Feet))) :- happens(move_begins(Who, _)), move_allows(Gait, Feet), step_number(Id).
then(10, moves(move(Id, Who, shift, Feet))) :- happens(moves_up_to(Who, Feet)), step_number(Id).
then(10, moves(move(Id, Who, forced, Feet))) :- happens(shoves_along(Who, Feet)), step_number(Id).

% ---- Prone

breaks(no_room_to_stand(Who, Other)) :- happens(move_begins(Who, "stand")), stood_over_by(Other).
then(10, loses(Who, "prone")) :- happens(move_begins(Who, "stand")).
then(10, gains(Who, "prone", 0, nobody, forever)) :- happens(move_begins(Who, "drop-prone")).
