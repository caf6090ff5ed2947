% Writes: each is a new version of a cell, which reads refer to by number.
%
% Reads    write(Write, Previous, Guard, Proposal)     Proposal is the value that it would leave
%          holds(Guard), fails(Guard)
%          value(Expression, Value)
%          unusable(Value)
% Derives  wrote(Write, Value)
%          skipped(Write, Reason)                      Reason is guard or broken
%          value(Write, Value)

#defined write/4.

proposes(Write, Value) :- write(Write, Previous, Guard, Proposal), holds(Guard), value(Proposal, Value).

wrote(Write, Value) :- proposes(Write, Value), not unusable(Value).
skipped(Write, broken) :- proposes(Write, Value), unusable(Value).
skipped(Write, guard) :- write(Write, Previous, Guard, Proposal), fails(Guard).

% A read therefore sees the latest earlier write that happened.
value(Write, Value) :- wrote(Write, Value).
value(Write, Value) :- skipped(Write, Reason), write(Write, Previous, Guard, Proposal), value(Previous, Value).
