% The saddle: a rider is where its mount is. A game says who may get on, and what else that changes.
%
% Reads    happens(takes_saddle(Who, Mount)), happens(leaves_saddle(Who))
% Derives  the state rides(Who, Mount), at(Who, Square), elevation(Who, Height)

sets(rides(Who), Mount) :- happens(takes_saddle(Who, Mount)).
sets(at(Who), Square) :- happens(takes_saddle(Who, Mount)), at(Mount, Square).
sets(elevation(Who), Height) :- happens(takes_saddle(Who, Mount)), elevation(Mount, Height).

ends(rides(Who)) :- happens(leaves_saddle(Who)).
