% How much cover a creature has against another, or against a point (Player Core, p. 424). A library.
%
% Reads    weighs_cover(From, Who)         From is a body of grid/bodies.lp
%          screen(Square, Kind), wall(Square), creature(Who), size(Who, Size), dead(Who), rides(Who, Mount)
%          ruled_cover(Who, Against, Level)   the GM's word; Against is a creature or `anyone`
%          taking_cover(Who)
%          occupies(Who, Square), line_crosses(One, Other, Kind, Thing), line_meets(One, Other, Kind, Thing)
%          cover_bonus(Level, Bonus), screen_gives(Kind, Level)
% Derives  cover_offered(From, Who, Level, Cause), cover_level(From, Who, Level), cover_cause(From, Who, Cause)
%          traces(One, Other, Kind), blocker(Thing, Kind)

#include "../../../scenes/grid/heights.lp".
#include "../../../../kb/pf2e/scenes/cover.lp".

cover_word(From, Who, Level) :- weighs_cover(From, Who), ruled_cover(Who, From, Level).
cover_word(From, Who, Level) :- weighs_cover(From, Who), ruled_cover(Who, anyone, Level), not ruled_cover(Who, From, _).
cover_offered(From, Who, Level, cover_by_word) :- cover_word(From, Who, Level).

traces(From, Who, (wall; screen; creature)) :- weighs_cover(From, Who), not cover_word(From, Who, _).
blocker(Square, wall) :- wall(Square).
blocker(Square, screen) :- screen(Square, Kind), screen_gives(Kind, _).
blocker(Who, creature) :- creature(Who), not dead(Who), not size(Who, 0), not rides(Who, _).

cover_offered(From, Who, "standard", cover_by_wall) :- weighs_cover(From, Who), line_crosses(From, Who, wall, _).
cover_offered(From, Who, Level, cover_by_terrain) :-
    line_meets(From, Who, screen, Square), screen(Square, Kind), screen_gives(Kind, Level), not occupies(From, Square).

% A creature that shares a space with either of the two, as a mount does, is not between them.
shares_an_end(From, Who, Other) :-
    line_meets(From, Who, creature, Other), occupies(Other, Square), occupies((From; Who), Square).
stands_between(From, Who, Other) :- line_meets(From, Who, creature, Other), not shares_an_end(From, Who, Other).
cover_offered(From, Who, "lesser", cover_by_creature(Other)) :- stands_between(From, Who, Other).
cover_offered(From, Who, "standard", cover_by_giant(Other)) :-
    stands_between(From, Who, Other), size(Other, Size), size(Who, Smaller), Size >= Smaller + 2,
    Size >= Also + 2 : size(From, Also).

cover_had(From, Who, Level, Cause) :- cover_offered(From, Who, Level, Cause).
cover_had(From, Who, "standard", cover_taken) :- weighs_cover(From, Who), taking_cover(Who).
cover_had(From, Who, "greater", cover_taken) :- cover_offered(From, Who, "standard", _), taking_cover(Who).

cover_level(From, Who, Level) :-
    weighs_cover(From, Who), cover_bonus(Level, Bonus),
    Bonus = #max { 0; Each : cover_had(From, Who, Had, _), cover_bonus(Had, Each) }.
cover_cause(From, Who, Cause) :- cover_level(From, Who, Level), cover_had(From, Who, Level, Cause).
