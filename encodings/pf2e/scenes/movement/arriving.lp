% Whether a creature's surroundings need working out. On a bare, flat map they never do.
%
% Reads    happens(scene_opens), happens(arrives(Who))
% Derives  is_set_down(Who) and settles(Who), for surroundings.lp

stands_on_something(Who) :- happens(scene_opens), at(Who, _), terrain(_, _).
stands_on_something(Who) :- happens(scene_opens), elevation(Who, _).
stands_on_something(Who) :- happens(scene_opens), put_in(Who, _).
then(25, is_set_down(Who)) :- happens(scene_opens), stands_on_something(Who).

may_be_elsewhere(Who) :- happens(arrives(Who)), elevation(Who, Feet), Feet != 0.
may_be_elsewhere(Who) :-
    happens(arrives(Who)), 1 <= #count { 1 : put_in(Who, _); 1 : surroundings(Who, _); 1 : aloft(Who, _);
                                                              1 : unsteady(Who); 1 : precarious(Who, _, _, _) }.
may_be_elsewhere(Who) :-
    happens(arrives(Who)), at(Who, (X, Y)), space(Who, Squares), terrain((X..X + Squares, Y..Y + Squares), _).
then(5, settles(Who)) :- happens(arrives(Who)), may_be_elsewhere(Who).
then(40, arrives(Rider)) :- happens(arrives(Who)), rides(Rider, Who).
