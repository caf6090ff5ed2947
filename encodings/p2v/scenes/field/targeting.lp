% Targeting: a first form, which lets every attack through.
%
% Reads    happens(targets(Who, Target, Range, Outcome))
% Derives  then(Order, Outcome)

then(10, Outcome) :- happens(targets(_, _, _, Outcome)).
