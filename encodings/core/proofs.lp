% Proofs: what each conclusion rests on. Python only puts these edges into words.
%
% Reads    nodes(Count)
%          connective(Condition, Kind, Size), part(Condition, Place, Part)
%          choice(Node, Condition, Then, Otherwise)
%          write(Write, Previous, Guard, Proposal), wrote(Write, Value), skipped(Write, Reason)
%          value(Node, Value), holds(Condition), fails(Condition)
%          stopped(Line, Place), beaten_by(Line, Winner)
% Derives  asked(Node)
%          rests_on(Node, Part)
%          outcome(Write, Outcome)                     changed, unchanged, guard or broken

asked(1..Count) :- nodes(Count).

%% Connectives

truth(Condition, true) :- holds(Condition).
truth(Condition, false) :- fails(Condition).

% One part with the wrong truth settles these, so the others are no part of the reason.
%       kind     outcome  part
settles(all,     false,   false).
settles(any,     true,    true).
settles(none,    false,   true).
settles(not_all, true,    false).

settled_by(Condition, Part) :-
    connective(Condition, Kind, Size), truth(Condition, Outcome), settles(Kind, Outcome, Truth),
    part(Condition, Place, Part), truth(Part, Truth).
settled_by(Condition, Part) :- connective(Condition, implies, 2), part(Condition, 1, Part), fails(Part).
settled_by(Condition, Part) :- connective(Condition, implies, 2), part(Condition, 2, Part), holds(Part).

rests_on(Condition, Part) :- settled_by(Condition, Part).
rests_on(Condition, Part) :- part(Condition, Place, Part), not settled_by(Condition, _).

%% Values

rests_on(Node, Then) :- choice(Node, Condition, Then, Otherwise), holds(Condition).
rests_on(Node, Otherwise) :- choice(Node, Condition, Then, Otherwise), fails(Condition).

outcome(Write, unchanged) :- wrote(Write, Value), write(Write, Previous, Guard, Proposal), value(Previous, Value).
outcome(Write, changed) :- wrote(Write, Value), write(Write, Previous, Guard, Proposal), not value(Previous, Value).
outcome(Write, Reason) :- skipped(Write, Reason).

#show rests_on/2.
#show outcome/2.
#show stopped/2.
#show beaten_by/2.
