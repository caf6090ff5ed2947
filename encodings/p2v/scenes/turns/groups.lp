% A group lasts while each member is adjacent to another. They move one by one, so it is judged between turns.
%
% Reads    group(Who, Group), dead(Who), at(Who, Square), adjacent(One, Other)
% Derives  the end of the state group(Who, Group), and for its library measures(One, Other)

#include "../field/measuring.lp".

then(80, tests_groups) :- happens(scene_opens), group(_, _).
then(80, tests_groups) :- happens(turn_is_over(_)), group(_, _).

placed_member(Who, Group) :- happens(tests_groups), group(Who, Group), at(Who, _), not dead(Who).
measures(One, Other) :- happens(tests_groups), placed_member(One, Group), placed_member(Other, Group), One != Other.
strays(Who, Group) :- happens(tests_groups), placed_member(Who, Group), measures(Who, _), not adjacent(Who, _).
tells(0, group_breaks_up(Group, Who)) :- happens(tests_groups), strays(Who, Group), Who <= Other : strays(Other, Group).
ends(group(Who)) :- happens(tests_groups), group(Who, Group), strays(_, Group).
