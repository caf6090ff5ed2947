% Pathfinder's bonus types.
%
% Reads    nothing
% Derives  stacking(Type, Sign, Policy)
%          first_wins_ties(Type)

stacking("untyped", (bonus; penalty), all).
stacking(("circumstance"; "item"; "potency"; "proficiency"; "status"), (bonus; penalty), best).

% A statistic uses one attribute, even if its modifier is negative.
stacking("ability", (bonus; penalty), one).
first_wins_ties("ability").

% Of several base Speeds, the highest counts.
stacking("base", (bonus; penalty), one).
first_wins_ties("base").
