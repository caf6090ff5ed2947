% Take Cover: what it requires, and what it gives (Player Core, p. 418, and Prone, p. 445).
%
% Reads    happens(gets_behind_cover(Who))
%          near_feature                    the GM's word that there is something to get behind
% Derives  the state taking_cover(Who), against everything, and hunkered(Who), against ranged attacks while prone
%          for its libraries, weighs_cover(From, Who)

#include "cover_between.lp".
#include "rivals.lp".

weighs_cover(Other, Who) :- happens(gets_behind_cover(Who)), rivals(Who, Other).

finds_shelter :- happens(gets_behind_cover(_)), near_feature.
finds_shelter :- happens(gets_behind_cover(Who)), cover_offered(_, Who, Level, _), Level != "none".
finds_shelter :- happens(gets_behind_cover(Who)), ruled_cover(Who, _, Level), Level != "none".
finds_shelter :-
    happens(gets_behind_cover(Who)), occupies(Who, (X, Y)), blocker((X + (-1..1), Y + (-1..1)), (wall; screen)).

lies_prone :- happens(gets_behind_cover(Who)), condition(Who, "prone", _).
shelter_is_assumed :- happens(gets_behind_cover(Who)), not at(Who, _), not finds_shelter, not lies_prone.

starts(taking_cover(Who)) :- happens(gets_behind_cover(Who)), 1 <= #count { 1 : finds_shelter; 1 : shelter_is_assumed }.
tells(10, cover_is_taken(Who)) :- happens(gets_behind_cover(Who)), starts(taking_cover(Who)).
starts(hunkered(Who)) :- happens(gets_behind_cover(Who)), lies_prone.
tells(20, hunkers_down(Who)) :- happens(gets_behind_cover(Who)), lies_prone.

breaks(nothing_to_take_cover_behind(Who)) :-
    happens(gets_behind_cover(Who)), at(Who, _), not finds_shelter, not lies_prone.
doubts(shelter_assumed(Who)) :- happens(gets_behind_cover(Who)), shelter_is_assumed.
