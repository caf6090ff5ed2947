% Free hands. A library. A stat block does not say what its creature holds, so only a character's are counted.
%
% Reads    counts_hands(Who), holds(Who, Slug, Hands), grapples(Who, Other, With)
% Derives  free_hands(Who, Number)
%          held_lightly(Who, Slug): it leaves its hand free

#include "../../../../kb/pf2e/scenes/basic_actions.lp".

asks(item(Who, Slug)) :- counts_hands(Who), holds(Who, Slug, _).
held_lightly(Who, Slug) :- counts_hands(Who), answer(item(Who, Slug), Feature), leaves_hand_free(Feature).
free_hands(Who, Usual - Busy) :-
    counts_hands(Who), actor_type(Who, "character"), usual_hands(Usual),
    Busy = #sum { Hands, item(Slug) : holds(Who, Slug, Hands), not held_lightly(Who, Slug); 1,
    Other : grapples(Who, Other, hand) }.
