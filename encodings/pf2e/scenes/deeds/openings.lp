% What a skill action leaves behind for later rolls: a guard that is open to one attacker, and a weakened grasp.
%
% Reads    happens(opens_guard(Who, Attacker, Extent))    Extent is next (one melee attack, in this turn) or every
%          happens(check(Who, Statistic, Against, Outcome)), loose_grip(Who, Slug, by(Amount, Attack))
% Derives  the state open_to(Who, Attacker, Extent), and circumstances of those checks

starts(open_to(Who, Attacker, Extent)) :- happens(opens_guard(Who, Attacker, Extent)).
tells(1, guard_open_once(Who, Attacker)) :- happens(opens_guard(Who, Attacker, next)).
tells(1, guard_open(Who, Attacker, Actor)) :-
    happens(opens_guard(Who, Attacker, every)), action_trait(Actor, "feint", _).
then(1, lasts(open_to(Who, Attacker, next), Attacker, until(turn_ends(Attacker), 1))) :-
    happens(opens_guard(Who, Attacker, next)).
then(1, lasts(open_to(Who, Attacker, every), Actor, next_turns(Actor, 1))) :-
    happens(opens_guard(Who, Attacker, every)), action_trait(Actor, "feint", _).
ends(open_to(Who, Attacker, Extent)) :- happens(expires(open_to(Who, Attacker, Extent))).
ends(deed_spent_on(Who, Action, Target)) :- happens(expires(deed_spent_on(Who, Action, Target))).

asks(domains_of(Who, Statistic)) :- happens(check(Who, Statistic, dc_of(Target, "ac"), _)), open_to(Target, Who, _).
opening_taken(Target, Who, Extent) :-
    happens(check(Who, Statistic, dc_of(Target, "ac"), _)), open_to(Target, Who, Extent),
    answer(domains_of(Who, Statistic), "melee-attack-roll").
marks(circumstance(Outcome, opponent_with("off-guard", 0))) :- happens(check(_, _, _, Outcome)), opening_taken(_, _, _).
tells(1, guard_exploited(Target, Who)) :- happens(check(_, _, _, _)), opening_taken(Target, Who, _).
then(1, expires(open_to(Target, Who, next))) :- happens(check(_, _, _, _)), opening_taken(Target, Who, next).

marks(circumstance(Outcome, modifier("Weakened grasp", "circumstance", -Amount))) :-
    happens(check(Who, Attack, _, Outcome)), loose_grip(Who, _, by(Amount, Attack)).
