% Tight gaps: a creature fits where a core of half its width does. A library.
%
% Reads    squeezing                       the event asks for it
%          column(Column), underfoot(Column, Square), mover_squares(Squares), tries(From, Heading, Toward)
% Derives  squeezed_at(Column), wall_yields(Column), shut_step(From, Toward, Reason)

core_offset((0..Squares - Core, 0..Squares - Core), Core) :-
    squeezing, mover_squares(Squares), Core = (Squares + 1) / 2.
core_is_walled((X, Y), (East, North)) :-
    core_offset((East, North), Core), column((X, Y)),
    wall((X + East..X + East + Core - 1, Y + North..Y + North + Core - 1)).
core_fits(Column, Offset) :- core_offset(Offset, _), column(Column), not core_is_walled(Column, Offset).

squeezed_at(Column) :- core_fits(Column, _), underfoot(Column, Square), wall(Square).
wall_yields(Column) :- squeezed_at(Column).

% The same core must fit before and after a step, or the creature would pass through a thin wall.
slips_along((X, Y, Height), (ToX, ToY, ToHeight)) :-
    tries((X, Y, Height), (East, North, _), (ToX, ToY, ToHeight)), core_fits((X, Y), Offset),
    core_fits((ToX, ToY), Offset),
    not core_is_walled((X + East, Y), Offset), not core_is_walled((X, Y + North), Offset).
shut_step(From, (X, Y, Height), gap_too_tight((X, Y))) :-
    squeezed_at((X, Y)), tries(From, _, (X, Y, Height)), not slips_along(From, (X, Y, Height)).
