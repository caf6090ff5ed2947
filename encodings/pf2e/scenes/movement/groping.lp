% Moving without sight: all ground is difficult terrain to the blinded, and darkness blinds (Player Core, p. 432).
%
% Reads    happens(feels_its_way(Who))     just before a move on foot that may be affected; see speeds.lp
%          sense(Who, Sense, Acuity, Range), sightless(Who), light_on(Who, Light)
% Derives  marks(gropes(Who)) and marks(gropes_because(Who, Cause)), for obstacles.lp
%          for its libraries, needs_light(Who)

#include "../sight/lighting.lp".

needs_light(Who) :- happens(feels_its_way(Who)), not condition(Who, "blinded", _), not sightless(Who).
finds_its_way_in(Light) :- happens(feels_its_way(Who)), sense(Who, Sense, _, _), sees_despite(Sense, Light).
finds_its_way_in(Light) :-
    happens(feels_its_way(Who)), sense(Who, Sense, "precise", _), not sees_despite(Sense, _), gloom(Light, _).
is_in_the_dark(Who) :-
    happens(feels_its_way(Who)), light_on(Who, Light), gloom_gives(Light, 4), not finds_its_way_in(Light).

% With light elsewhere on the map, only some squares of the route may be dark.
darkness_has_gaps :- happens(feels_its_way(_)), 1 <= #count { 1 : sheds(_, _); 1 : lit(_, _) }.
doubts(dark_ground_not_counted(Who)) :- happens(feels_its_way(Who)), is_in_the_dark(Who), darkness_has_gaps.

groping_because(sight_blinded(Who)) :- happens(feels_its_way(Who)), condition(Who, "blinded", _).
groping_because(cannot_see_in_the_dark(Who)) :- happens(feels_its_way(Who)), is_in_the_dark(Who), not darkness_has_gaps.
marks(gropes(Who); gropes_because(Who, Cause)) :- happens(feels_its_way(Who)), groping_because(Cause).
tells(10, all_ground_is_difficult(Cause)) :- happens(feels_its_way(_)), groping_because(Cause).
