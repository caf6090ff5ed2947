% A d20 roll: a Fight roll, a saving throw or a skill check.
%
% Reads    happens(check(Who, Statistic, Against, Outcome))   Against is dc(Number), dc_of(Other, Statistic) or none.
%              Outcome is the caller's next happening, which is unique in the event.
%          circumstance(Outcome, What)      marked by the caller, or by any rule for `check`. What is with(Slug),
%              opponent_with(Slug), option(Name), modifier(Label, Number) or nth_attack(Number), or `voluntary`
%              for a check that is illegal, and not just failed, if the creature cannot try it.
%          skill(Skill)
% Derives  the marks degree(Outcome, Degree) and check_total(Outcome, Total), then Outcome
%          the state die_shows(Outcome, Face), while window(rolled(Who, Statistic, Against, Outcome)) is open

then(90, casts_die(Who, Statistic, Against, Outcome)) :- happens(check(Who, Statistic, Against, Outcome)).

% ---- The die. Mindless creatures, animals and beasts have no number for some skills.

asks(own_number(Who, Statistic, Outcome)) :- happens(casts_die(Who, Statistic, _, Outcome)).
has_no_number :- happens(casts_die(_, _, _, _)), answered(own_number(_, _, _)), not answer(own_number(_, _, _), _).
breaks(cannot_try_untrained(Who, Skill)) :-
    happens(casts_die(Who, Skill, _, Outcome)), has_no_number, circumstance(Outcome, voluntary).
tells(0, fails_untrained(Who, Skill)) :- happens(casts_die(Who, Skill, _, _)), has_no_number.
marks(degree(Outcome, "failure"); check_total(Outcome, 0)) :- happens(casts_die(_, _, _, Outcome)), has_no_number.
then(10, Outcome) :- happens(casts_die(_, _, _, Outcome)), has_no_number.

rolls(dice(check, 1, 20)) :- happens(casts_die(_, _, _, _)), not has_no_number.
sets(die_shows(Outcome), Face) :- happens(casts_die(_, _, _, Outcome)), answer(dice(check, 1, 20), Face).
then(10, window(rolled(Who, Statistic, Against, Outcome)); 20, reads_die(Who, Statistic, Against, Outcome)) :-
    happens(casts_die(Who, Statistic, Against, Outcome)), not has_no_number.

% ---- The result

asks(own_number(Who, Statistic, Outcome)) :- happens(reads_die(Who, Statistic, _, Outcome)).
asks(opposing_number(Other, Statistic, Outcome)) :- happens(reads_die(_, _, dc_of(Other, Statistic), Outcome)).

roll_die(Face) :- happens(reads_die(_, _, _, Outcome)), die_shows(Outcome, Face).
roll_bonus(Number + Extra) :-
    happens(reads_die(Who, Statistic, _, Outcome)), answer(own_number(Who, Statistic, Outcome), Number),
    Extra = #sum { Value, Label : circumstance(Outcome, modifier(Label, Value)) }.
roll_total(Face + Bonus) :- happens(reads_die(_, _, _, _)), roll_die(Face), roll_bonus(Bonus).
roll_target(Number) :- happens(reads_die(_, _, dc(Number), _)).
roll_target(Number) :- happens(reads_die(_, _, dc_of(_, _), _)), answer(opposing_number(_, _, _), Number).
roll_kind("skill") :- happens(reads_die(_, Statistic, _, _)), skill(Statistic).
roll_kind("strike") :- happens(reads_die(_, (attack(_); "fight"), _, _)).
roll_kind("save") :- happens(reads_die(_, ("fortitude"; "reflex"; "will"), _, _)).
asks(degree_of(Kind, Bonus, Number, Face)) :-
    happens(reads_die(_, _, _, _)), roll_kind(Kind), roll_bonus(Bonus), roll_target(Number), roll_die(Face).
roll_degree(Degree) :- happens(reads_die(_, _, _, _)), answer(degree_of(_, _, _, _), Degree).

roll_told(rolls_against(Who, Statistic, Face, Bonus, Face + Bonus, Number, Degree)) :-
    happens(reads_die(Who, Statistic, _, _)), roll_die(Face), roll_bonus(Bonus), roll_target(Number),
    roll_degree(Degree).
roll_told(rolls_unopposed(Who, Statistic, Face, Bonus, Face + Bonus)) :-
    happens(reads_die(Who, Statistic, none, _)), roll_die(Face), roll_bonus(Bonus).
tells(0, Sentence) :- happens(reads_die(_, _, _, _)), roll_told(Sentence).
cites(Sentence, Question) :- happens(reads_die(_, _, _, _)), roll_told(Sentence), asks(Question).
cites(Sentence, roll_modified(Label, Value)) :-
    happens(reads_die(_, _, _, Outcome)), roll_told(Sentence), circumstance(Outcome, modifier(Label, Value)).

marks(degree(Outcome, Degree)) :- happens(reads_die(_, _, _, Outcome)), roll_degree(Degree).
marks(check_total(Outcome, Total)) :- happens(reads_die(_, _, _, Outcome)), roll_total(Total).
reports(degree, Degree) :- happens(reads_die(_, _, _, _)), roll_degree(Degree).
ends(die_shows(Outcome)) :- happens(reads_die(_, _, _, Outcome)).
then(10, Outcome) :- happens(reads_die(_, _, _, Outcome)).

% ---- A check that the scene calls for

marks(circumstance(checked, voluntary)) :- happens(makes_check(_, _, _)).
then(10, check(Who, Statistic, Against, checked)) :- happens(makes_check(Who, Statistic, Against)).
breaks(eliminated_cannot_act(Who)) :- happens(makes_check(Who, _, _)), dead(Who).
