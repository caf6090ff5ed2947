% Seek (Player Core, p. 417).
%
% Reads    happens(searches(Who))
%          searched(Square)                the area that is scanned; without any, all within seek_feet
% Derives  a contest of Perception against each hidden or undetected creature there
%          for its libraries, measures(One, Other), needs_light(Who), regards(Observer, Target)

#include "hiding_places.lp".

regards(Who, Other) :- happens(searches(Who)), creature(Other), Other != Who, not dead(Other).
measures(Who, Other) :- happens(searches(Who)), regards(Who, Other).

is_scanned(Other) :- happens(searches(_)), searched(Square), occupies(Other, Square).
is_scanned(Other) :- happens(searches(Who)), not searched(_), distance(Who, Other, Feet), seek_feet(Most), Feet <= Most.
is_scanned(Other) :- happens(searches(Who)), regards(Who, Other), not at(Other, _).
is_scanned(Other) :- happens(searches(Who)), regards(Who, Other), not at(Who, _), not searched(_).

is_sought(Other, State) :-
    happens(searches(Who)), is_scanned(Other), perceives(Who, Other, State), obscurity(State, Rank), Rank >= 2.
tells(10, nothing_to_find(Who)) :- happens(searches(Who)), not is_sought(_, _).

marks(contender("seek", Who, Other); was_perceived(Who, Other, State, Best)) :-
    happens(searches(Who)), is_sought(Other, State), senses_allow(Who, Other, Best).
marks(circumstance(contested("seek", Who, Other), What)) :- happens(searches(Who)), search_is(Other, What).

search_is(Other, option("action:seek")) :- happens(searches(_)), is_sought(Other, _).
search_is(Other, option("target:hidden")) :- happens(searches(_)), is_sought(Other, "hidden").
search_is(Other, option("target:undetected")) :- happens(searches(_)), is_sought(Other, ("undetected"; "unnoticed")).
search_is(Other, distance(Feet)) :- happens(searches(Who)), is_sought(Other, _), distance(Who, Other, Feet).
search_is(Other, opponent_modifier(Label, "circumstance", Bonus)) :-
    happens(searches(Who)), is_sought(Other, _), cover_level(Who, Other, Level), Level = ("standard"; "greater"),
    cover_bonus(Level, Bonus), cover_label(Level, Label).

% Darkness blinds a creature that is in it, unless it looks into the light or has another precise sense.
needs_light(Who) :- happens(searches(Who)).
search_is(Other, with("blinded", 0)) :-
    happens(searches(Who)), is_sought(Other, _), light_on(Who, Light), gloom_gives(Light, 4),
    not sees_through(Who, Other, Light),
    light_on(Other, There), gloom_gives(There, 4), senses_allow(Who, Other, Best), Best > 0.

then(50, contest("seek", Who, "perception", "stealth")) :- happens(searches(Who)), is_sought(_, _).
