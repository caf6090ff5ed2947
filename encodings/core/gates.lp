% Gates: the conditions, in order, that a line must pass before it can count.
%
% Reads    line(Line, Gates)                           how many gates it has
%          gate(Line, Place, Condition, Verdict)       places count from 1
%          holds(Condition), fails(Condition)
% Derives  eligible(Line)
%          stopped(Line, Place)                        at the first gate that fails

#defined line/2.
#defined gate/4.

passed(Line, 0) :- line(Line, Gates).
passed(Line, Place) :- passed(Line, Place - 1), gate(Line, Place, Condition, Verdict), holds(Condition).
stopped(Line, Place) :- passed(Line, Place - 1), gate(Line, Place, Condition, Verdict), fails(Condition).

eligible(Line) :- line(Line, Gates), passed(Line, Gates).
