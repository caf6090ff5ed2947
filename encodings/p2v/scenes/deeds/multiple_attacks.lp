% The multiple attack penalty counts actions, however many Fight rolls each includes.
%
% Reads    happens(counts_attack(Who, Outcome))     before the check that leads to Outcome
% Derives  the mark circumstance(Outcome, nth_attack(Count)); the state attacks_made(Who, Count), activity_attacked(Who)

attacks_so_far(Count) :- happens(counts_attack(Who, _)), Count = #sum { Made : attacks_made(Who, Made) }.
action_is_counted :- happens(counts_attack(Who, _)), counted_in_event(Who).
action_is_counted :- happens(counts_attack(Who, _)), within(_), activity_attacked(Who).
this_attack(Count) :- happens(counts_attack(_, _)), attacks_so_far(Count), action_is_counted.
this_attack(Count + 1) :- happens(counts_attack(_, _)), attacks_so_far(Count), not action_is_counted.
marks(circumstance(Outcome, nth_attack(Count)); counted_in_event(Who)) :-
    happens(counts_attack(Who, Outcome)), this_attack(Count), turn_of(_).
sets(attacks_made(Who), Count) :- happens(counts_attack(Who, _)), this_attack(Count), turn_of(_).
starts(activity_attacked(Who)) :- happens(counts_attack(Who, _)), within(_), turn_of(_).
ends(activity_attacked(Who)) :- happens(acts(Who, _, _, _)), not within(_).
ends(attacks_made(Who); activity_attacked(Who)) :- happens(turn_is_over(_)), attacks_made(Who, _).
