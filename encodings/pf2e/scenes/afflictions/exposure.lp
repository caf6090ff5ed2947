% Exposure: the initial save against an affliction, its onset, and what a second exposure adds.
%
% Reads    happens(expose(Name, Targets)), exposed(Place, Who), exposure_from(Source), exposure_dc(Difficulty)
%          scene_affliction(Name, Fact)     save(S), dc(N), trait(T), level(N), onset(Span), maximum(Span), stages(N),
%                                           interval(Stage, Span), stage(Stage, Place, What); or else the answer
% Derives  affliction(Who, Name, Fact)      the same facts, kept while it runs its course
%          affliction_stage(Who, Name, Stage), affliction_dormant(Who, Name)
%          span_wanted(Purpose, Span), time_to_word(Seconds)

#include "../../../../kb/pf2e/scenes/afflictions.lp".
#include "../magic/spans.lp".
#include "../magic/time_words.lp".

%%% What it is

asks(affliction(Name, Source)) :- happens(expose(Name, _)), exposure_from(Source), not scene_affliction(Name, _).
exposure_fact(Fact) :- happens(expose(Name, _)), scene_affliction(Name, Fact).
exposure_fact(Fact) :- happens(expose(_, _)), answer(affliction(_, _), Fact).

marks(exposure_is(Fact)) :- happens(expose(_, _)), exposure_fact(Fact), not exposure_overrules(Fact).
exposure_overrules(dc(Own)) :- happens(expose(_, _)), exposure_dc(_), exposure_fact(dc(Own)).
marks(exposure_is(dc(Difficulty))) :- happens(expose(_, _)), exposure_dc(Difficulty).
marks(exposure_is(save("fortitude"))) :- happens(expose(_, _)), not exposure_fact(save(_)).
marks(exposure_is(level(Level))) :-
    happens(expose(_, _)), not exposure_fact(level(_)), exposure_from(Source), level(Source, Level).
breaks(affliction_lacks_dc(Name)) :- happens(expose(Name, _)), not exposure_fact(dc(_)), not exposure_dc(_).
then(Place, exposure(Who, Name)) :- happens(expose(Name, _)), exposed(Place, Who).

%%% The initial save

asks(whole_immunities(Who)) :- happens(exposure(Who, _)).
exposure_futile(immune_to_affliction(Who, Trait)) :-
    happens(exposure(Who, _)), exposure_is(trait(Trait)), answer(whole_immunities(Who), Trait).
exposure_futile(already_afflicted(Who, Name)) :-
    happens(exposure(Who, Name)), affliction_stage(Who, Name, _), not exposure_is(trait("poison")).
exposure_futile(dead_past_affliction(Who)) :- happens(exposure(Who, _)), dead(Who).
tells(1, Why) :- happens(exposure(_, _)), exposure_futile(Why).

marks(affliction_save_is(initial_save(Who, Name, Step), Fact)) :-
    happens(exposure(Who, Name)), exposure_is(Fact), step_number(Step).
then(1, saves_against_affliction(Who, initial_save(Who, Name, Step))) :-
    happens(exposure(Who, Name)), not exposure_futile(_), step_number(Step).

exposure_adds(Stages) :-
    happens(initial_save(Who, Name, Step)), degree(initial_save(Who, Name, Step), Degree),
    stages_on_exposure(Degree, Stages).
tells(1, resists_exposure(Who, Name)) :- happens(initial_save(Who, Name, _)), not exposure_adds(_).

%%% Catching it

catches(Who, Name) :- happens(initial_save(Who, Name, _)), exposure_adds(_), not affliction_stage(Who, Name, _).
starts(affliction(Who, Name, Fact)) :- happens(initial_save(_, _, _)), catches(Who, Name), exposure_is(Fact).
sets(affliction_stage(Who, Name), Stage) :- happens(initial_save(_, _, _)), catches(Who, Name), exposure_adds(Stage).
then(1, affliction_sets_in(Who, Name)) :- happens(initial_save(_, _, _)), catches(Who, Name), not exposure_is(onset(_)).

span_wanted(onset, Span) :- happens(initial_save(_, _, _)), catches(_, _), exposure_is(onset(Span)).
time_to_word(Seconds) :- happens(initial_save(_, _, _)), span_seconds(onset, Seconds).
starts(affliction_dormant(Who, Name)) :- happens(initial_save(Who, Name, _)), span_seconds(onset, _).
tells(1, affliction_waits(Who, Name, Time)) :- happens(initial_save(Who, Name, _)), time_worded(_, Time).
then(1, lasts(onset_of(Who, Name), Who, Duration)) :-
    happens(initial_save(Who, Name, _)), span_duration(onset, Duration).
then(1, affliction_sets_in(Who, Name)) :- happens(expires(onset_of(Who, Name))).

%%% Another dose of a poison changes neither the onset nor the maximum duration

dosed_to(Stage + Stages) :-
    happens(initial_save(Who, Name, _)), exposure_adds(Stages), affliction_stage(Who, Name, Stage).
then(1, reaches_stage(Who, Name, Stage)) :-
    happens(initial_save(Who, Name, _)), dosed_to(Stage), not affliction_dormant(Who, Name).
sets(affliction_stage(Who, Name), Stage) :-
    happens(initial_save(Who, Name, _)), dosed_to(Stage), affliction_dormant(Who, Name).
tells(1, dose_builds_up(Who, Name)) :- happens(initial_save(Who, Name, _)), dosed_to(_), affliction_dormant(Who, Name).
