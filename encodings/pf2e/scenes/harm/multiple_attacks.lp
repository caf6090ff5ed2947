% The multiple attack penalty: which attack of its turn a creature is making. Evaluation knows what that costs.
%
% Reads    happens(attacks(Who, Outcome)), happens(turn_starts(Who)), happens(encounter_ends)
%          attacks_made(Who, Count), turn_of(Who), triggered_by(Trigger), readied
% Derives  marks(circumstance(Outcome, nth_attack(Number))), sets(attacks_made(Who), Count)
%          attack_is_counted

% A reaction is outside the count, unless it was readied: that takes the penalty as the turn left it.
attack_is_counted :- happens(attacks(Who, _)), turn_of(Who), not triggered_by(_).
attack_is_counted :- happens(attacks(_, _)), readied.
attack_number(Made + 1) :-
    happens(attacks(Who, _)), attack_is_counted, Made = #sum { Count : attacks_made(Who, Count) }.

sets(attacks_made(Who), Number) :- happens(attacks(Who, _)), attack_number(Number).
% The penalty stops growing at the third attack.
marks(circumstance(Outcome, nth_attack(Nth))) :-
    happens(attacks(_, Outcome)), attack_number(Number), Number > 1, Nth = #min { Any : Any = (Number; 3) }.

ends(attacks_made(Who)) :- happens(turn_starts(Who)).
ends(attacks_made(Who)) :- happens(encounter_ends), attacks_made(Who, _).
