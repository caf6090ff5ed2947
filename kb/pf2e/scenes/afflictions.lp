% Afflictions and counteracting in figures.
%
% Reads    nothing
% Derives  stages_on_exposure(Degree, Stages), stages_on_save(Degree, Stages), ends_by_itself(Condition)
%          counteract_reach(Degree, Ranks)

stages_on_exposure("failure", 1; "critical-failure", 2).
stages_on_save("critical-success", -2; "success", -1; "failure", 1; "critical-failure", 2).

% These have their own way of ending, so they outlast the stage or the spell that gave them.
ends_by_itself("doomed"; "drained"; "dying"; "fatigued"; "frightened"; "prone"; "sickened"; "stunned"; "wounded").

% How far above its own rank a counteracting effect reaches. A critical failure reaches nothing.
counteract_reach("critical-success", 3; "success", 1; "failure", -1).
