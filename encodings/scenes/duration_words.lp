% How long an effect lasts, as the log says it.
%
% Reads    gained_for(Duration)            see effects.lp
%          happens(becomes_immune(Who, Slug, Source, Duration)), happens(wait(Seconds))
% Derives  duration_in_words(Duration, Sentence)

to_be_worded(Duration) :- happens(gains(_, _, _, _, _)), gained_for(Duration).
to_be_worded(Duration) :- happens(becomes_immune(_, _, _, Duration)).
to_be_worded(seconds(Seconds)) :- happens(wait(Seconds)).

duration_in_words(forever, "") :- to_be_worded(forever).
duration_in_words(with_effect(Instance), "") :- to_be_worded(with_effect(Instance)).
duration_in_words(encounter, for_the_encounter) :- to_be_worded(encounter).
duration_in_words(rounds(Number), for_rounds(Number)) :- to_be_worded(rounds(Number)).
duration_in_words(until(turn_starts(Who), 1), until_turn_starts(Who)) :- to_be_worded(until(turn_starts(Who), 1)).
duration_in_words(until(turn_starts(Who), Count), for_rounds(Count)) :-
    to_be_worded(until(turn_starts(Who), Count)), Count != 1.
duration_in_words(until(turn_ends(Who), Count), through_turns(Who, Count)) :-
    to_be_worded(until(turn_ends(Who), Count)).
duration_in_words(next_turns(Who, Count), through_next_turns(Who, Count)) :- to_be_worded(next_turns(Who, Count)).

in_unit(Seconds, 1, for_seconds(Seconds); Seconds, 60, for_minutes(Seconds / 60)) :- to_be_worded(seconds(Seconds)).
in_unit(Seconds, 3600, for_hours(Seconds / 3600); Seconds, 86400, for_days(Seconds / 86400)) :-
    to_be_worded(seconds(Seconds)).
duration_in_words(seconds(Seconds), Words) :-
    in_unit(Seconds, Unit, Words), Unit = #max { Length : in_unit(Seconds, Length, _), Seconds \ Length = 0 }.
