% Degrees of success, for checks whose die has been rolled. It is grounded alone.
%
% Reads    check_rolled(Check, Natural, Total, Difficulty)
%          degree_change(Check, Place, Outcome, Change)     the changes whose predicates pass, in Foundry's order;
%                                                           Outcome is the name of a degree, or "all"
% Derives  degree_of(Check, Name)
%          unchanged_degree(Check, Name)                    after a natural 1 or 20, and before any change
%          degree_changed_by(Check, Place)

#defined check_rolled/4.
#defined degree_change/4.

degree_name(0, "critical-failure"; 1, "failure"; 2, "success"; 3, "critical-success").

%% The total, then the die

check_margin(Check, Total - Difficulty) :- check_rolled(Check, Natural, Total, Difficulty).
by_margin(Check, 3) :- check_margin(Check, Margin), Margin >= 10.
by_margin(Check, 2) :- check_margin(Check, Margin), Margin >= 0, Margin < 10.
by_margin(Check, 1) :- check_margin(Check, Margin), Margin > -10, Margin < 0.
by_margin(Check, 0) :- check_margin(Check, Margin), Margin <= -10.

die_step(1, -1; 2..19, 0; 20, 1).
nearest_degree(-2..0, 0; 1, 1; 2, 2; 3..5, 3).

by_die(Check, Degree) :-
    by_margin(Check, Plain), check_rolled(Check, Natural, Total, Difficulty),
    die_step(Natural, Step), nearest_degree(Plain + Step, Degree).
unchanged_degree(Check, Name) :- by_die(Check, Degree), degree_name(Degree, Name).

%% At most one change

change_step("two-degrees-worse", -2; "one-degree-worse", -1; "one-degree-better", 1; "two-degrees-better", 2).
change_goal("to-critical-failure", 0; "to-failure", 1; "to-success", 2; "to-critical-success", 3).

% The changes merge into one table, where a later entry overwrites an earlier one for the same outcome.
overwritten_change(Check, Place, Outcome) :-
    degree_change(Check, Place, Outcome, _), degree_change(Check, Later, Outcome, _), Later > Place.
futile_change("one-degree-better", 3; "one-degree-worse", 0).
open_change(Check, Place, Outcome, Change) :-
    degree_change(Check, Place, Outcome, Change), not overwritten_change(Check, Place, Outcome),
    by_die(Check, Degree), not futile_change(Change, Degree).

% The entry for all outcomes comes first.
made_change(Check, Place, Change) :- open_change(Check, Place, "all", Change).
made_change(Check, Place, Change) :-
    open_change(Check, Place, Name, Change), unchanged_degree(Check, Name), not open_change(Check, _, "all", _).
degree_changed_by(Check, Place) :- made_change(Check, Place, Change).

degree_of(Check, Name) :- unchanged_degree(Check, Name), not degree_changed_by(Check, _).
degree_of(Check, Name) :- made_change(Check, Place, Change), change_goal(Change, Degree), degree_name(Degree, Name).
degree_of(Check, Name) :-
    made_change(Check, Place, Change), change_step(Change, Step), by_die(Check, Before),
    nearest_degree(Before + Step, Degree), degree_name(Degree, Name).

#show degree_of/2.
#show unchanged_degree/2.
#show degree_changed_by/2.
