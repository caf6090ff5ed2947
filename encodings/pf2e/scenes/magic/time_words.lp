% Time in words: the largest unit that gives a whole number.
%
% Reads    time_to_word(Seconds)
% Derives  time_worded(Seconds, Sentence)

word_unit(86400; 3600; 60; 6; 1).
word_unit_fits(Seconds, Unit) :- time_to_word(Seconds), word_unit(Unit), Seconds \ Unit = 0.
word_unit_best(Seconds, Unit) :- word_unit_fits(Seconds, Unit), Other <= Unit : word_unit_fits(Seconds, Other).

time_worded(Seconds, so_many_days(Seconds / 86400)) :- word_unit_best(Seconds, 86400).
time_worded(Seconds, so_many_hours(Seconds / 3600)) :- word_unit_best(Seconds, 3600).
time_worded(Seconds, so_many_minutes(Seconds / 60)) :- word_unit_best(Seconds, 60).
time_worded(Seconds, so_many_rounds(Seconds / 6)) :- word_unit_best(Seconds, 6).
time_worded(Seconds, so_many_seconds(Seconds)) :- word_unit_best(Seconds, 1).
