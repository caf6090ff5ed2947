% Traits that limit when an action can be used: flourish, press, stance, exploration and downtime.
%
% Reads    happens(acts(Who, Action, Cost, Outcome)), action_trait(Who, Action, Trait), attacks_made(Who, Number)
%          gives_itself(Who, Effect, Level)
%          has_the_turn(Who), is_the_readied_action    see acting.lp
% Derives  the state stance(Who, Effect); limited(Who, Use, Most, Duration) for uses.lp

counted_trait(Trait) :- happens(acts(Who, Action, _, _)), action_trait(Who, Action, Trait), in_encounter.

limited(Who, flourish_actions, 1, until(turn_ends(Other), 1)) :-
    happens(acts(Who, _, _, _)), counted_trait("flourish"), turn_of(Other).
limited(Who, stance_actions, 1, rounds(1)) :- happens(acts(Who, _, _, _)), counted_trait("stance").

under_attack_penalty :-
    happens(acts(Who, _, _, _)), has_the_turn(Who), attacks_made(Who, Number), Number > 0, not is_the_readied_action.
breaks(press_needs_penalty(Who, Action)) :-
    happens(acts(Who, Action, _, _)), counted_trait("press"), not under_attack_penalty.
breaks(too_long_for_encounter(Action)) :- happens(acts(_, Action, _, _)), counted_trait("exploration"; "downtime").
breaks(stance_needs_encounter(Action)) :-
    happens(acts(Who, Action, _, _)), action_trait(Who, Action, "stance"), not in_encounter.

% ---- A stance lasts until another is entered, its holder is knocked out, or the encounter ends.

enters_stance(Who) :- happens(used_ability(Who, Action)), action_trait(Who, Action, "stance").
then(15, loses(Who, Effect)) :- happens(used_ability(Who, _)), enters_stance(Who), stance(Who, Effect).
then(30, holds_stance(Who, Effect)) :- happens(used_ability(Who, _)), enters_stance(Who), gives_itself(Who, Effect, _).
sets(stance(Who), Effect) :- happens(holds_stance(Who, Effect)).
then(40, loses(Who, Effect)) :- happens(knocked_out(Who)), stance(Who, Effect).
then(20, loses(Who, Effect)) :- happens(encounter_ends), stance(Who, Effect).
ends(stance(Who)) :- happens(lost(Who, Effect)), stance(Who, Effect).
