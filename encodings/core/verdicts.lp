% Verdicts: one for each line.
%
% Reads    counts(Line), outstacked(Line, Winner)
%          stopped(Line, Place), gate(Line, Place, Condition, Verdict)
%          displaced(Condition, Winner)                a game's reason why a gate failed: another line
% Derives  verdict(Line, Verdict)
%          beaten_by(Line, Winner)

#defined displaced/2.

verdict(Line, "applies") :- counts(Line).
verdict(Line, "outstacked") :- outstacked(Line, Winner).
verdict(Line, Verdict) :- stopped(Line, Place), gate(Line, Place, Condition, Verdict).

beaten_by(Line, Winner) :- outstacked(Line, Winner).
beaten_by(Line, Winner) :- stopped(Line, Place), gate(Line, Place, Condition, Verdict), displaced(Condition, Winner).
