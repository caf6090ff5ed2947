% Path 2 Victory has no bonus types: modifiers from different sources add up.
%
% Reads    group(Group, Type, Size)
% Derives  stacking(Type, Sign, Policy)

stacking(Type, (bonus; penalty), all) :- group(Group, Type, Size).
