% Spans: a length of time, which may have to be rolled.
%
% Reads    span_wanted(Purpose, span(Number, Faces, Unit))    so many dice of Unit seconds; a fixed time has one face
% Derives  span_seconds(Purpose, Seconds)
%          span_duration(Purpose, Duration)                   as `lasts` and `gains` take it

rolls(dice(Purpose, Number, Faces)) :- span_wanted(Purpose, span(Number, Faces, _)), Faces > 1.

span_seconds(Purpose, Number * Unit) :- span_wanted(Purpose, span(Number, 1, Unit)).
span_seconds(Purpose, Sum * Unit) :-
    span_wanted(Purpose, span(Number, Faces, Unit)), answer(dice(Purpose, Number, Faces), Sum).

% Up to a minute is counted in rounds, so that it ends on the turn that it began on.
span_duration(Purpose, rounds(Seconds / 6)) :- span_seconds(Purpose, Seconds), Seconds <= 60, Seconds \ 6 = 0.
span_duration(Purpose, seconds(Seconds)) :- span_seconds(Purpose, Seconds), Seconds > 60.
span_duration(Purpose, seconds(Seconds)) :- span_seconds(Purpose, Seconds), Seconds \ 6 != 0.
