% Durations, for any term: lasts(Thing, Source, Duration) leads in time to expires(Thing).
%
% Reads    happens(lasts(Thing, Source, Duration))    in place of any duration that Thing has. A Duration is one of
%              forever                                which is also how to take a duration away
%              rounds(Number), seconds(Number)        counted at the start of Source's turns
%              until(turn_starts(Who), Count)
%              until(turn_ends(Who), Count)           the turn in progress counts
%              next_turns(Who, Count)                 the turn in progress does not count
%              with_effect(Other)                     until Other expires
%              encounter
%          happens(expires(Thing))                    may also be played early
%          is_held(Thing), also_counts(Thing)         the game's rules: exceptions to what a moment counts down
% Derives  the state countdown(Thing, Moment, Left), deadline(Thing, Seconds), bound_to(Thing, Other)
%
% Whatever counts turns also has a deadline on the clock, for when no turns are taken.

#include "round_length.lp".

% ---- Starting

counted_rounds(Number) :- happens(lasts(_, _, rounds(Number))).
counted_rounds((Seconds + Length - 1) / Length) :- happens(lasts(_, _, seconds(Seconds))), round_length(Length).

% Rounds that no creature started are counted from the turn in which they began.
new_countdown(turn_starts(Source), Number) :- happens(lasts(_, Source, _)), counted_rounds(Number), creature(Source).
new_countdown(turn_starts(Who), Number) :-
    happens(lasts(_, Source, _)), counted_rounds(Number), not creature(Source), turn_of(Who).
new_countdown(Moment, Count) :- happens(lasts(_, _, until(Moment, Count))).
new_countdown(turn_ends(Who), Count) :- happens(lasts(_, _, next_turns(Who, Count))), not turn_of(Who).
new_countdown(turn_ends(Who), Count + 1) :- happens(lasts(_, _, next_turns(Who, Count))), turn_of(Who).

new_span(Seconds) :- happens(lasts(_, _, seconds(Seconds))).
new_span(Number * Length) :- happens(lasts(_, _, rounds(Number))), round_length(Length).
new_span(Count * Length) :- happens(lasts(_, _, until(_, Count))), round_length(Length).
new_span(Count * Length) :- happens(lasts(_, _, next_turns(_, Count))), round_length(Length).

forgets_duration(Thing) :- happens(lasts(Thing, _, _)).
sets(countdown(Thing, Moment), Count) :- happens(lasts(Thing, _, _)), new_countdown(Moment, Count).
sets(deadline(Thing), Now + Seconds) :- happens(lasts(Thing, _, _)), new_span(Seconds), clock(Now).
sets(bound_to(Thing), Other) :- happens(lasts(Thing, _, with_effect(Other))).
sets(bound_to(Thing), encounter) :- happens(lasts(Thing, _, encounter)).

% ---- Counting down

counts_down(Thing) :- happens(turn_starts(Who)), countdown(Thing, turn_starts(Who), _).
counts_down(Thing) :- happens(turn_ends(Who)), countdown(Thing, turn_ends(Who), _), not is_held(Thing).
counts_down(Thing) :- happens(resumed_turn_ends(_)), also_counts(Thing).
counts_down(Thing) :- happens(turn_skipped(Who)), countdown(Thing, (turn_starts(Who); turn_ends(Who)), _).

is_spent(Thing) :- counts_down(Thing), countdown(Thing, _, Left), Left <= 1.
is_spent(Thing) :-
    counts_down(Thing), deadline(Thing, Due), clock(Now), Due <= Now, not is_held(Thing), not also_counts(Thing).
sets(countdown(Thing, Moment), Left - 1) :- counts_down(Thing), countdown(Thing, Moment, Left), not is_spent(Thing).
then(10, runs_out(Thing)) :- is_spent(Thing).

% A turn that is counted has the whole round in which to come.
then(10, runs_out(Thing)) :- happens(round_starts(_)), deadline(Thing, Due), clock(Now), Due < Now.
then(10, runs_out(Thing)) :- happens(round_starts(_)), deadline(Thing, Now), clock(Now), not countdown(Thing, _, _).

% ---- Ending. Of several things that end together, one may take another with it, which must not end twice.

then(10, expires(Thing)) :- happens(runs_out(Thing)), deadline(Thing, _).
then(10, expires(Thing)) :- happens(runs_out(Thing)), bound_to(Thing, _).
then(10, runs_out(Thing)) :- happens(encounter_ends), bound_to(Thing, encounter).
then(5, runs_out(Thing)) :- happens(expires(Other)), bound_to(Thing, Other).

forgets_duration(Thing) :- happens(expires(Thing)).
ends(countdown(Thing, Moment)) :- forgets_duration(Thing), countdown(Thing, Moment, _).
ends(deadline(Thing); bound_to(Thing)) :- forgets_duration(Thing).
