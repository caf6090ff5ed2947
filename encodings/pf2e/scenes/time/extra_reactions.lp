% Reactions beyond the first, which an ability gives for one action. They are spent before the ordinary one.
%
% Reads    happens(regains_actions(Who, Usual)), happens(acts(Who, Action, Cost, Outcome)), has(Who, Slug)
% Derives  the state uses(Who, reaction_for(Action), Left), and has_extra_reaction for acting.lp
%          spending(Who, Use, Amount) for uses.lp

#include "../../../../kb/pf2e/scenes/abilities.lp".

sets(uses(Who, reaction_for(Action)), 1) :-
    happens(regains_actions(Who, _)), has(Who, Ability), extra_reaction(Ability, Action).
ends(uses(Who, reaction_for(Action))) :- happens(encounter_ends), uses(Who, reaction_for(Action), _).

has_extra_reaction :- happens(acts(Who, Action, reaction, _)), uses(Who, reaction_for(Action), 1).
spending(Who, reaction_for(Action), 1) :- happens(acts(Who, Action, _, _)), has_extra_reaction.
tells(0, extra_reaction_spent(Who, Action)) :- happens(acts(Who, Action, _, _)), has_extra_reaction.
