% Sources: a feature that sets a condition adds one source of it, and the end of its duration takes only that away.
%
% Reads    happens(changes(Place, Value, Layer, Span)), happens(lapses(Lasting))
%          is_condition(Name), afflicted(Who, Name, Source)
% Derives  the state upholds(Lasting, source(Who, Name, Source)), upholds(Lasting, suppressed(Who, Name, Source)) and
%          outlasts(Who, Name, Source)     this source is there without a duration too

imposing(Who, Name, Source, Span) :-
    happens(changes(attribute(Who, Name), Source, _, Span)), is_condition(Name), id(Who, _).
then((10, 0), assigns(Who, Name, Source)) :- imposing(Who, Name, Source, _).

starts(upholds(Span, source(Who, Name, Source))) :- imposing(Who, Name, Source, Span), Source != 0, Span != forever.
starts(outlasts(Who, Name, Source)) :- imposing(Who, Name, Source, forever), Source != 0.
starts(outlasts(Who, Name, Source)) :-
    imposing(Who, Name, Source, _), afflicted(Who, Name, Source), not upholds(_, source(Who, Name, Source)).

% A source that was ended by other means, as by standing up, starts afresh.
afresh(Who, Name, Source) :- imposing(Who, Name, Source, _), not afflicted(Who, Name, Source).
ends(outlasts(Who, Name, Source)) :- afresh(Who, Name, Source).
ends(upholds(Lasting, source(Who, Name, Source))) :-
    afresh(Who, Name, Source), upholds(Lasting, source(Who, Name, Source)).

starts(upholds(Span, suppressed(Who, Name, Source))) :-
    imposing(Who, Name, 0, Span), Span != forever, afflicted(Who, Name, Source).

% ---- Reverting

run_out(Who, Name, Source) :-
    happens(lapses(Lasting)), upholds(Lasting, source(Who, Name, Source)), not outlasts(Who, Name, Source),
    Other = Lasting : upholds(Other, source(Who, Name, Source)).
then((10, 0), lifts(Who, Name, Source)) :- run_out(Who, Name, Source), afflicted(Who, Name, Source).
ends(upholds(Other, suppressed(Who, Name, Source))) :-
    run_out(Who, Name, Source), upholds(Other, suppressed(Who, Name, Source)).
then((10, 0), assigns(Who, Name, Source)) :- happens(lapses(Lasting)), upholds(Lasting, suppressed(Who, Name, Source)).
