% The injuries that a campaign creature's scenarios leave it with.
%
% Reads    logged(Scenario), absent(Scenario), eliminated(Scenario, Roll), injury_roll(Scenario, Roll)
%          outcome(Roll, Outcome), injury(Roll, Injury), injured(Injury)
% Derives  problem(Code, Subject, Found, Expected), played(Scenario)
%          carried(Injury, Term)                       after the last scenario, "temporary" or "permanent"
%          out_of_action(Scenario)

#defined logged/1.
#defined absent/1.
#defined eliminated/2.
#defined injury_roll/2.

played(Scenario) :- logged(Scenario), not absent(Scenario).
out_of_action(Scenario + 1) :- eliminated(Scenario, Roll), outcome(Roll, "out-of-action").
problem("played-out-of-action", Scenario, 0, 0) :- out_of_action(Scenario), played(Scenario).

% A wound lasts until a scenario is completed with it. To be wounded in that one makes it permanent, with no new roll.
wounded_in(Scenario) :- eliminated(Scenario, Roll), outcome(Roll, "wounded").
wound_after(Scenario, Injury) :- rolls_injury(Scenario), injury_roll(Scenario, Roll), injury(Roll, Injury).
wound_after(Scenario, Injury) :- wound_after(Scenario - 1, Injury), absent(Scenario).
rolls_injury(Scenario) :- wounded_in(Scenario), not wound_after(Scenario - 1, _).
carried(Injury, "permanent") :- wounded_in(Scenario), wound_after(Scenario - 1, Injury).
carried(Injury, "temporary") :- wound_after(Last, Injury), not logged(Last + 1).

problem("injury-not-rolled", Scenario, 0, 0) :- rolls_injury(Scenario), not injury_roll(Scenario, _).
problem("needless-injury", Scenario, 0, 0) :- injury_roll(Scenario, _), not rolls_injury(Scenario).
problem("injury-missing", Injury, 0, 0) :- carried(Injury, _), not injured(Injury).
problem("injury-unfounded", Injury, 0, 0) :- injured(Injury), logged(_), not carried(Injury, _).
