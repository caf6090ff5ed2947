% Climb and Swim, with a Speed of that type or with Athletics (Player Core, p. 420).
%
% The route is judged against the best that the roll could give. The creature then goes as far as the roll allows.
%
% Reads    happens(effort_begins(Who, Action)), happens(sets_out(Move))
%          effort_dc(DC)                   the event's; without it, that of the terrain on the route
% Derives  needs_a_check(Move), marks(move_limit(Move, Index))

% effort(Gait, Action, Feet on a success)
effort(climb, "climb", 5; swim, "swim", 10).

striver(Who, Gait) :- happens(effort_begins(Who, Action)), effort(Gait, Action, _).
strives(move(Serial, Who, Gait, Feet)) :- happens(sets_out(move(Serial, Who, Gait, Feet))), effort(Gait, _, _).
strives(Move) :- happens(strove(Move)).
striver(Who, Gait) :- strives(move(_, Who, Gait, _)).

own_speed(Feet) :- striver(Who, Gait), effort(Gait, Action, _), speed(Who, Action, Feet), Feet > 0.
effort_goes(Feet) :- own_speed(Feet).
effort_goes(Base + Fast) :-
    striver(Who, Gait), not own_speed(_), effort(Gait, _, Base),
    Fast = #max { 0; (Speed - 20) / 20 * 5 : speed(Who, "land", Speed) }.
is_automatic :- own_speed(_), not effort_dc(_).

then(10, moves(move(Serial, Who, Gait, Feet + Best))) :-
    happens(effort_begins(Who, _)), striver(Who, Gait), effort_goes(Feet), step_number(Serial),
    Best = #sum { 5 : not is_automatic }.

% ---- The check

near_route(Square) :- strives(Move), route(Move, _, (X, Y, _), _, _), striver(_, swim), Square = (X, Y).
near_route((X - 1..X + 1, Y - 1..Y + 1)) :- strives(Move), route(Move, _, (X, Y, _), _, _), striver(_, climb).
dc_for(swim, "water"; climb, ("incline"; "wall"; "ground"; "rock")).
effort_against(Difficulty) :- happens(sets_out(_)), striver(_, _), effort_dc(Difficulty).
effort_against(Difficulty) :-
    happens(sets_out(_)), striver(_, Gait), not effort_dc(_), not own_speed(_),
    Difficulty = #max { Each : near_route(Square), terrain_dc(Square, Kind, Each), dc_for(Gait, Kind) }, Difficulty > #inf.

needs_a_check(Move) :- happens(sets_out(Move)), effort_against(_).
then(10, check(Who, "athletics", dc(Difficulty), strove(Move))) :- happens(sets_out(Move)), striver(Who, _), effort_against(Difficulty).
effort_option(climb, "action:climb"; swim, "action:swim").
marks(circumstance(strove(Move), option(Option))) :-
    happens(sets_out(Move)), effort_against(_), striver(_, Gait), effort_option(Gait, Option).
speed_label(climb, "Climb Speed"; swim, "Swim Speed").
marks(circumstance(strove(Move), modifier(Label, "circumstance", 4))) :-
    happens(sets_out(Move)), effort_against(_), own_speed(_), striver(_, Gait), speed_label(Gait, Label).
tells(10, needs_no_check(Who, Action)) :-
    happens(sets_out(_)), striver(Who, Gait), effort(Gait, Action, _), is_automatic.
tells(10, swims_in_calm_water(Who)) :-
    happens(sets_out(_)), striver(Who, swim), not own_speed(_), not effort_against(_).
doubts(climb_without_dc(Who)) :- happens(sets_out(_)), striver(Who, climb), not own_speed(_), not effort_against(_).

effort_came_to(Degree) :- happens(strove(Move)), degree(strove(Move), Degree).
effort_succeeds :- effort_came_to("success"; "critical-success").
then(10, travels(Move)) :- happens(strove(Move)), effort_succeeds.
marks(move_limit(Move, Index - 1)) :-
    happens(strove(Move)), effort_came_to("success"), effort_goes(Feet), route(Move, Index, _, _, Spent), Spent > Feet.
tells(10, effort_carries(Who, Feet + Best)) :-
    happens(strove(_)), striver(Who, _), effort_succeeds, effort_goes(Feet),
    Best = #sum { 5 : effort_came_to("critical-success") }.
tells(10, makes_no_progress(Who)) :- happens(strove(_)), striver(Who, _), not effort_succeeds.
then(10, loses_air(Who, 1)) :-
    happens(strove(_)), striver(Who, swim), effort_came_to("critical-failure"), air_left(Who, _).
then(10, plummets(Who)) :- happens(strove(_)), striver(Who, climb), effort_came_to("critical-failure"), aloft(Who, _).
then(10, gains(Who, "prone", 0, nobody, forever)) :-
    happens(strove(_)), striver(Who, climb), effort_came_to("critical-failure"), not aloft(Who, _).
