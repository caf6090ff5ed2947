% The clock, in seconds. In an encounter it moves a round at a time; outside one, from each deadline to the next.
%
% Reads    happens(wait(Seconds)), happens(passes(Seconds)), happens(round_ends)
%          deadline(Thing, Seconds)        see durations.lp
%          duration_in_words(Duration, Sentence)
% Derives  the state clock(Seconds), and the happening runs_out(Thing)

#include "round_length.lp".

sets(clock, 0) :- happens(scene_opens), not clock(_).
sets(clock, Now + Length) :- happens(round_ends), clock(Now), round_length(Length).

breaks(no_waiting_in_encounter) :- happens(wait(_)), in_encounter.
then(10, passes(Seconds)) :- happens(wait(Seconds)).
tells(0, clock_runs(Words)) :- happens(wait(Seconds)), duration_in_words(seconds(Seconds), Words).
then(50, clock_reaches(Now + Seconds)) :- happens(passes(Seconds)), clock(Now).
then(90, clock_reaches(Now)) :- happens(encounter_ends), clock(Now), deadline(_, Due), Due <= Now.

% What expires may set a new deadline, as a stage of a poison does. The time that remains is taken in two halves,
% so that a long run of these does not nest deeply.
first_deadline(First) :-
    happens(clock_reaches(Time)), deadline(_, First), First < Time, First <= Due : deadline(_, Due).
then(1, clock_reaches(First); 2, clock_reaches((First + Time) / 2); 3, clock_reaches(Time)) :-
    happens(clock_reaches(Time)), first_deadline(First).

sets(clock, Time) :- happens(clock_reaches(Time)), not first_deadline(_), clock(Now), Time > Now.
then(1, runs_out(Thing)) :- happens(clock_reaches(Time)), not first_deadline(_), deadline(Thing, Time).
