% Who can travel, explore or prepare at all. A library.
%
% Reads    sets_about(Who), in_encounter, dead(Who), condition(Who, Slug, Value)
% Derives  breaks(Rule)

breaks(not_in_an_encounter) :- sets_about(_), in_encounter.
breaks(unable_to_explore(Who, "dead")) :- sets_about(Who), dead(Who).
breaks(unable_to_explore(Who, Slug)) :-
    sets_about(Who), not dead(Who), condition(Who, Slug, _), Slug = ("unconscious"; "paralyzed"; "petrified").
