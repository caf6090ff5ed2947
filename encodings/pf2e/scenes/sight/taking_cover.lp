% Take Cover: its cost, and what ends it (Player Core, p. 418).
%
% Reads    happens(Happening), action_trait(Who, Action, Trait)
%          taking_cover(Who), hunkered(Who), ruled_cover(Who, Against, Level)
% Derives  the state ruled_cover(Who, Against, Level), and the end of taking_cover(Who) and hunkered(Who)

then(50, acts(Who, "take-cover", actions(1), gets_behind_cover(Who))) :- happens(takes_cover(Who)).

breaks(not_taking_cover(Who)) :- happens(leaves_cover(Who)), not taking_cover(Who), not hunkered(Who).
then(50, acts(Who, "leave-cover", free, cover_is_left(Who))) :- happens(leaves_cover(Who)).

then(1, cover_is_left(Who)) :- happens(arrives(Who)), 1 <= #count { 1 : taking_cover(Who); 1 : hunkered(Who) }.
then(1, cover_is_left(Who)) :- happens(attacks(Who, _)), 1 <= #count { 1 : taking_cover(Who); 1 : hunkered(Who) }.
then(1, cover_is_left(Who)) :-
    happens(gained(Who, "unconscious")), 1 <= #count { 1 : taking_cover(Who); 1 : hunkered(Who) }.
then(1, cover_is_left(Who)) :- happens(knocked_out(Who)), 1 <= #count { 1 : taking_cover(Who); 1 : hunkered(Who) }.
ends(hunkered(Who)) :- happens(lost(Who, "prone")), hunkered(Who).

ends(taking_cover(Who); hunkered(Who)) :- happens(cover_is_left(Who)).
tells(0, cover_left(Who)) :- happens(cover_is_left(Who)), 1 <= #count { 1 : taking_cover(Who); 1 : hunkered(Who) }.
