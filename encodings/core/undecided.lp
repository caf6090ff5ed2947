% Undecided: what evaluation never reached. Positive recursion stalls in silence where
% a case is missing, so this is derived last, and anything here is a bug to report.
%
% Reads    nodes(Count)                                nodes are numbered from 1
%          value(Node, Value), holds(Node), fails(Node), verdict(Node, Verdict)
%          group(Node, Type, Size)
% Derives  undecided(Node)

#defined group/3.

decided(Node) :- value(Node, Value).
decided(Node) :- holds(Node).
decided(Node) :- fails(Node).
decided(Node) :- verdict(Node, Verdict).
decided(Node) :- group(Node, Type, Size).

undecided(Node) :- nodes(Count), Node = 1..Count, not decided(Node).
