% The multiple attack penalty: which attack of its turn a creature is making. Evaluation knows what that costs.
%
% Reads    happens(attacks(Who, Outcome)), happens(turn_starts(Who)), happens(encounter_ends)
%          attacks_made(Who, Count), turn_of(Who), triggered_by(Trigger), readied, within(Activity)
% Derives  marks(circumstance(Outcome, nth_attack(Number))), sets(attacks_made(Who), Count)
%          attack_is_counted

#include "../../../../kb/pf2e/scenes/abilities.lp".

% A reaction is outside the count, unless it was readied: that takes the penalty as the turn left it.
attack_is_counted :- happens(attacks(Who, _)), turn_of(Who), not triggered_by(_).
attack_is_counted :- happens(attacks(_, _)), readied.
attack_number(Made + 1) :-
    happens(attacks(Who, _)), attack_is_counted, Made = #sum { Count : attacks_made(Who, Count) }.

sets(attacks_made(Who), Number + More) :-
    happens(attacks(Who, _)), attack_number(Number),
    More = #sum { Count - 1 : within(Activity), counts_as_attacks(Activity, Count) }.

% The attacks of one spell, and those of some activities, all take the penalty of the first.
attack_volley(impact(Impact)) :- happens(attacks(_, impact_check(Impact, _))).
attack_volley(Activity) :- happens(attacks(_, _)), within(Activity), shares_one_penalty(Activity).
penalty_of(First) :- happens(attacks(Who, _)), attack_is_counted, attack_volley(Volley), volley(Who, Volley, First).
opens_volley :- happens(attacks(Who, _)), attack_volley(Volley), not volley(Who, Volley, _).
penalty_of(Number) :- happens(attacks(_, _)), attack_number(Number), opens_volley.
penalty_of(Number) :- happens(attacks(_, _)), attack_number(Number), not attack_volley(_).
sets(volley(Who, Volley), Number) :-
    happens(attacks(Who, _)), attack_number(Number), opens_volley, attack_volley(Volley).
ends(volley(Who, Volley)) :- happens(used_ability(Who, _)), volley(Who, Volley, _).
ends(volley(Who, Volley)) :- happens(turn_is_over(_)), volley(Who, Volley, _).

% The penalty stops growing at the third attack.
marks(circumstance(Outcome, nth_attack(Nth))) :-
    happens(attacks(_, Outcome)), penalty_of(Number), Number > 1, Nth = #min { Any : Any = (Number; 3) }.

ends(attacks_made(Who)) :- happens(turn_starts(Who)).
ends(attacks_made(Who)) :- happens(encounter_ends), attacks_made(Who, _).
