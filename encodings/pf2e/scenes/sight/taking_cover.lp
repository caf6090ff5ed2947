% Take Cover: its cost, and what ends it (Player Core, p. 418).
%
% Reads    happens(Happening), action_trait(Who, Action, Trait), at(Who, Square)
%          taking_cover(Who), hunkered(Who)   see shelter.lp
% Derives  the end of both

then(50, acts(Who, "take-cover", actions(1), gets_behind_cover(Who))) :- happens(takes_cover(Who)).

keeps_down(Who) :- taking_cover(Who).
keeps_down(Who) :- hunkered(Who).

breaks(not_taking_cover(Who)) :- happens(leaves_cover(Who)), not keeps_down(Who).
then(50, acts(Who, "leave-cover", free, cover_is_left(Who))) :- happens(leaves_cover(Who)).

then(1, cover_is_left(Who)) :- happens(arrives(Who)), keeps_down(Who).
then(1, cover_is_left(Who)) :- happens(attacks(Who, _)), keeps_down(Who).
then(1, cover_is_left(Who)) :- happens(gained(Who, "unconscious")), keeps_down(Who).
then(1, cover_is_left(Who)) :- happens(knocked_out(Who)), keeps_down(Who).
% A creature with no position arrives nowhere, so its action has to tell.
then(1, cover_is_left(Who)) :-
    happens(acts(Who, Action, _, _)), keeps_down(Who), not at(Who, _), action_trait(Who, Action, "move"),
    Action != "stand", Action != "drop-prone".
ends(hunkered(Who)) :- happens(lost(Who, "prone")), hunkered(Who).

ends(taking_cover(Who); hunkered(Who)) :- happens(cover_is_left(Who)).
tells(0, cover_left(Who)) :- happens(cover_is_left(Who)), keeps_down(Who).
