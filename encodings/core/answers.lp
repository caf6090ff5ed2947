% Answers: what Python reads back from every evaluation.
%
% Reads    asked(Node)
%          value(Node, Value), holds(Node), verdict(Node, Verdict)
%          skipped(Write, Reason)
%          undecided(Node)
% Derives  nothing

#defined asked/1.

#show.
#show value(Node, Value) : value(Node, Value), asked(Node).
#show holds(Node) : holds(Node), asked(Node).
#show verdict(Node, Verdict) : verdict(Node, Verdict), asked(Node).
#show broken(Write) : skipped(Write, broken).
#show undecided/1.
