% Targeting.
%
% Reads    happens(targets(Who, Target, Outcome))
% Derives  then(Order, Happening)

then(50, Outcome) :- happens(targets(_, _, Outcome)).
