% What riding does to a rider and its mount (Player Core, p. 437).
%
% Reads    happens(acts(Who, Action, Cost, Outcome)), happens(check(Who, Statistic, Against, Outcome))
%          happens(attacks(Who, Outcome)), happens(turn_is_over(Who)), happens(travels(Move))
%          rides(Who, Mount), screened_by_mount(Who), attacks_made(Who, Number)
% Derives  the circumstances of checks, and the shared count of attacks
%          attack_is_counted/0

breaks(rider_cannot_move(Who, Action)) :-
    happens(acts(Who, Action, _, _)), rides(Who, _), action_trait(Who, Action, "move"), Action != "mount".
breaks(mount_not_commanded(Mount, Rider)) :-
    happens(acts(Mount, _, actions(_), _)), rides(Rider, Mount), turn_of(Mount), not commanded(Mount).
ends(commanded(Mount); uses(Mount, action)) :- happens(turn_is_over(_)), commanded(Mount), not master(Mount, _).
then(5, leaves_saddle(Who)) :-
    happens(travels(move(Serial, Who, forced, Feet))), route(move(Serial, Who, forced, Feet), 1, _, _, _), rides(Who, _).

marks(circumstance(Outcome, modifier("Mounted", "circumstance", -2))) :-
    happens(check(Who, "reflex", _, Outcome)), rides(Who, _).
marks(circumstance(Outcome, opponent_modifier("Mounted", "circumstance", -2))) :-
    happens(check(_, _, dc_of(Who, "reflex-dc"), Outcome)), rides(Who, _).
marks(circumstance(Outcome, opponent_modifier("Lesser cover from its mount", "circumstance", 1))) :-
    happens(check(_, _, dc_of(Who, "ac"), Outcome)), screened_by_mount(Who).

% ---- The two count their attacks together.

attack_is_counted :- happens(attacks(Mount, _)), rides(_, Mount), commanded(Mount), not triggered_by(_).
then(90, shares_attacks(Who, Mount)) :- happens(attacks(Who, _)), rides(Who, Mount).
then(90, shares_attacks(Mount, Rider)) :- happens(attacks(Mount, _)), rides(Rider, Mount).
then(5, shares_attacks(Who, Mount)) :- happens(takes_saddle(Who, Mount)), attacks_made(Who, _).
sets(attacks_made(Other), Number) :- happens(shares_attacks(Who, Other)), attacks_made(Who, Number).
ends(attacks_made(Mount)) :- happens(turn_is_over(Who)), rides(Who, Mount).
