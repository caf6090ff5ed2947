% Ready, and the readied action (Player Core, p. 417). Whether its trigger occurred is the GM's judgement.
%
% Reads    happens(ready(Who, Action)), is_readied (see acting.lp), attacks_made(Who, Number)
% Derives  the state readied_action(Who, Action), attacks_when_readied(Who, Number)

marks(action_trait(Who, "ready", "concentrate")) :- happens(ready(Who, _)).
then(10, acts(Who, "ready", actions(2), readies(Who, Action))) :- happens(ready(Who, Action)).

sets(readied_action(Who), Action) :- happens(readies(Who, Action)).
sets(attacks_when_readied(Who), Number) :- happens(readies(Who, _)), attacks_made(Who, Number).
tells(0, action_readied(Who, Action)) :- happens(readies(Who, Action)).
then(10, closes_turn) :- happens(readies(Who, _)), turn_of(Who).

breaks(not_readied(Who, Action)) :- happens(acts(Who, Action, _, _)), is_readied, not readied_action(Who, Action).
breaks(cannot_be_readied(Action)) :- happens(acts(_, Action, Cost, _)), is_readied, Cost != actions(1), Cost != free.
breaks(cannot_be_readied(Action)) :- happens(acts(_, Action, free, _)), is_readied, has_own_trigger.
marks(readied_after_attacks(Who, Number)) :- happens(acts(Who, _, _, _)), is_readied, attacks_when_readied(Who, Number).

no_longer_ready(Who) :- happens(acts(Who, _, _, _)), is_readied.
no_longer_ready(Who) :- happens(turn_starts(Who)).
no_longer_ready(Who) :- happens(encounter_ends), readied_action(Who, _).
ends(readied_action(Who); attacks_when_readied(Who)) :- no_longer_ready(Who).
