% Ready, and the readied action (Player Core, p. 417). Whether its trigger occurred is the GM's judgement.
%
% Reads    happens(ready(Who, Action)), is_the_readied_action (see acting.lp)
% Derives  the state readied_action(Who, Action)

marks(action_trait(Who, "ready", "concentrate")) :- happens(ready(Who, _)).
then(10, acts(Who, "ready", actions(2), readies(Who, Action))) :- happens(ready(Who, Action)).

sets(readied_action(Who), Action) :- happens(readies(Who, Action)).
tells(0, action_readied(Who, Action)) :- happens(readies(Who, Action)).
then(10, closes_turn) :- happens(readies(Who, _)), turn_of(Who).

breaks(not_readied(Who, Action)) :-
    happens(acts(Who, Action, _, _)), is_the_readied_action, not readied_action(Who, Action).
breaks(cannot_be_readied(Action)) :-
    happens(acts(_, Action, Cost, _)), is_the_readied_action, Cost != actions(1), Cost != free.
breaks(cannot_be_readied(Action)) :- happens(acts(_, Action, free, _)), is_the_readied_action, has_own_trigger.

no_longer_ready(Who) :- happens(acts(Who, _, _, _)), is_the_readied_action.
no_longer_ready(Who) :- happens(turn_starts(Who)).
no_longer_ready(Who) :- happens(encounter_ends), readied_action(Who, _).
ends(readied_action(Who)) :- no_longer_ready(Who).
