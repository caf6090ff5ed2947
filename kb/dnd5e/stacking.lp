% 5e has no bonus types: whatever applies adds up.
%
% Reads    group(Group, Type, Size)
% Derives  stacking(Type, Sign, Policy)

stacking(Type, (bonus; penalty), all) :- group(Group, Type, Size).
