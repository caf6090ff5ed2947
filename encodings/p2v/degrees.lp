% The degree of success that each face of the d20 gives, and when a hero point is worth a reroll.
%
% Reads    roll(Roll, Kind, Modifier, Difficulty)   Kind is "strike", "save" or "skill"
%          hero_point(Roll, Holder)                 Holder is "roller" or "opponent"
% Derives  face_degree(Roll, Natural, Degree)
%          decided_by_die(Roll, Natural)            the margin alone would give another degree
%          rerolls(Roll, Holder, Natural)

#defined hero_point/2.

margin(Roll, Natural, Natural + Modifier - Difficulty) :- roll(Roll, Kind, Modifier, Difficulty), Natural = 1..20.

% A tie succeeds. A strike only misses, however far.
by_margin(Roll, Natural, "critical-success") :- margin(Roll, Natural, Margin), Margin >= 10.
by_margin(Roll, Natural, "success") :- margin(Roll, Natural, Margin), 0 <= Margin, Margin < 10.
by_margin(Roll, Natural, "failure") :- margin(Roll, Natural, Margin), -10 < Margin, Margin < 0.
by_margin(Roll, Natural, "failure") :- margin(Roll, Natural, Margin), Margin <= -10, roll(Roll, "strike", _, _).
by_margin(Roll, Natural, "critical-failure") :-
    margin(Roll, Natural, Margin), Margin <= -10, not roll(Roll, "strike", _, _).

by_die(Roll, 20, "critical-success") :- roll(Roll, "strike", _, _).
by_die(Roll, 1, "critical-failure") :- roll(Roll, "save", _, _).

face_degree(Roll, Natural, Degree) :- by_die(Roll, Natural, Degree).
face_degree(Roll, Natural, Degree) :- by_margin(Roll, Natural, Degree), not by_die(Roll, Natural, _).
decided_by_die(Roll, Natural) :- by_die(Roll, Natural, Degree), not by_margin(Roll, Natural, Degree).

face_succeeds(Roll, Natural) :- face_degree(Roll, Natural, ("success"; "critical-success")).
rerolls(Roll, "roller", Natural) :-
    hero_point(Roll, "roller"), margin(Roll, Natural, _), not face_succeeds(Roll, Natural).
% Only a Fight roll can be forced on another creature again.
rerolls(Roll, "opponent", Natural) :-
    hero_point(Roll, "opponent"), roll(Roll, "strike", _, _), face_succeeds(Roll, Natural).

#show face_degree/3.
#show decided_by_die/2.
#show rerolls/3.
