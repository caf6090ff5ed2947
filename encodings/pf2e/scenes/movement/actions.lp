% The move actions, and their requirements (Player Core, pp. 416-419).
%
% Reads    happens(stride(Who)), and so on for each action
%          speed(Who, Type, Feet), aloft(Who, Support), surroundings(Who, Kind)
%          leaps_up(Feet)                  the event
% Derives  then(Order, acts(Who, Action, Cost, Outcome)), and the state moving(Who) while a response may interrupt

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
own_outcome(leap_begins(Who)) :- happens(leap(Who)).
own_outcome(stands_up(Who)) :- happens(stand(Who)).
own_outcome(lies_down(Who)) :- happens(drop_prone(Who)).
own_outcome(effort_begins(Who, "climb")) :- happens(climb(Who)).
own_outcome(effort_begins(Who, "swim")) :- happens(swim(Who)).
then(10, acts(Who, Action, actions(1), Outcome)) :- move_action(Who, Action), own_outcome(Outcome).
then(10, acts(Who, Action, actions(1), move_begins(Who, Action))) :- move_action(Who, Action), not own_outcome(_).
starts(moving(Who)) :- move_action(Who, _), pending(_, _).
then(20, move_is_over(Who)) :- move_action(Who, _), pending(_, _).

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
