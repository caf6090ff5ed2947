% Minions: they have no turn or reaction of their own, and act when commanded (Player Core).
%
% Reads    happens(command_minion(Who, Minion)), master(Minion, Who), trait(Minion, "minion")
% Derives  the state commanded(Minion), and master(Minion, Who) for a minion that had none

breaks(not_its_minion(Who, Minion)) :- happens(command_minion(Who, Minion)), master(Minion, Other), Other != Who.
breaks(not_its_minion(Who, Minion)) :-
    happens(command_minion(Who, Minion)), not master(Minion, _), not trait(Minion, "minion").
breaks(commanded_already(Minion)) :- happens(command_minion(_, Minion)), commanded(Minion).
marks(action_trait(Who, "command-minion", ("auditory"; "concentrate"))) :- happens(command_minion(Who, _)).
then(10, acts(Who, "command-minion", actions(1), minion_obeys(Who, Minion))) :- happens(command_minion(Who, Minion)).

sets(master(Minion), Who) :- happens(minion_obeys(Who, Minion)).
starts(commanded(Minion)) :- happens(minion_obeys(_, Minion)), in_encounter.
then(10, regains_actions(Minion, 2)) :- happens(minion_obeys(_, Minion)), in_encounter.
ends(commanded(Minion); uses(Minion, action)) :- happens(turn_is_over(Who)), master(Minion, Who), commanded(Minion).

% What happens to a minion at the start or end of a turn happens with its master's.
then(80, turn_starts(Minion)) :- happens(turn_starts(Who)), master(Minion, Who), not master(Who, _).
then(45, turn_ends(Minion)) :- happens(turn_ends(Who)), master(Minion, Who), not master(Who, _).
breaks(minions_take_no_turn(Minion, Who)) :- happens(turn(Minion)), master(Minion, Who).
