% Stages: what a stage of an affliction does, how long it lasts, and how the affliction ends.
%
% Reads    happens(affliction_sets_in(Who, Name)), happens(reaches_stage(Who, Name, Stage))
%          happens(affliction_ends(Who, Name, Sentence)), happens(cure(Who, Name))
%          affliction(Who, Name, Fact)
% Derives  affliction_stage(Who, Name, Stage), span_wanted(Purpose, Span)

#include "../../../../kb/pf2e/scenes/afflictions.lp".
#include "../magic/spans.lp".

%%% The maximum duration runs from the end of the onset

ends(affliction_dormant(Who, Name)) :- happens(affliction_sets_in(Who, Name)).
span_wanted(maximum, Span) :- happens(affliction_sets_in(Who, Name)), affliction(Who, Name, maximum(Span)).
then(1, lasts(course_of(Who, Name), Who, Duration)) :-
    happens(affliction_sets_in(Who, Name)), stage_timer(maximum, Duration).
then(2, reaches_stage(Who, Name, Stage)) :- happens(affliction_sets_in(Who, Name)), affliction_stage(Who, Name, Stage).
then(1, affliction_ends(Who, Name, ran_its_course(Who, Name))) :-
    happens(expires(course_of(Who, Name))).

% Rounds of an affliction are counted at the ends of its victim's turns, where the saves are made.
stage_victim(Who) :- happens(affliction_sets_in(Who, _)).
stage_victim(Who) :- happens(reaches_stage(Who, _, _)).
stage_timer(Purpose, until(turn_ends(Who), Rounds)) :- span_duration(Purpose, rounds(Rounds)), stage_victim(Who).
stage_timer(Purpose, seconds(Seconds)) :- span_duration(Purpose, seconds(Seconds)).

%%% A stage

new_stage(Stage) :-
    happens(reaches_stage(Who, Name, Stage)), affliction(Who, Name, stages(Last)), 1 <= Stage, Stage <= Last.
new_stage(Last) :- happens(reaches_stage(Who, Name, Stage)), affliction(Who, Name, stages(Last)), Stage > Last.
then(1, affliction_ends(Who, Name, throws_off(Who, Name))) :- happens(reaches_stage(Who, Name, Stage)), Stage < 1.

sets(affliction_stage(Who, Name), Stage) :- happens(reaches_stage(Who, Name, _)), new_stage(Stage).
tells(1, is_at_stage(Who, Name, Stage)) :- happens(reaches_stage(Who, Name, _)), new_stage(Stage).
stage_brings(Place, What) :-
    happens(reaches_stage(Who, Name, _)), new_stage(Stage), affliction(Who, Name, stage(Stage, Place, What)).
doubts(stage_prose(Name, Stage, Text)) :-
    happens(reaches_stage(_, Name, _)), new_stage(Stage), stage_brings(_, prose(Text)).

% A condition that the new stage repeats is left in place, so that the log does not take it away and give it back.
stage_holds(Slug, Value) :-
    happens(reaches_stage(_, _, _)), stage_brings(_, gain(Slug, Value, unstated)), not ends_by_itself(Slug).
stage_keeps(gain(Slug, Value, unstated)) :-
    happens(reaches_stage(Who, Name, _)), stage_holds(Slug, Value), stage_condition(Who, Name, Slug, Value),
    effect(Who, Slug, _, _).
stage_drops(Who, Name, Slug, Value) :-
    happens(reaches_stage(Who, Name, _)), new_stage(_), stage_condition(Who, Name, Slug, Value),
    not stage_holds(Slug, Value).
stage_drops(Who, Name, Slug, Value) :- happens(affliction_ends(Who, Name, _)), stage_condition(Who, Name, Slug, Value).
starts(stage_condition(Who, Name, Slug, Value)) :- happens(reaches_stage(Who, Name, _)), stage_holds(Slug, Value).
ends(stage_condition(Who, Name, Slug, Value)) :- stage_drops(Who, Name, Slug, Value).
then(1, loses_from(Who, Slug, Name)) :- stage_drops(Who, Name, Slug, _).

marks(consequence(Step, Place, What)) :-
    happens(reaches_stage(_, _, _)), stage_brings(Place, What), not stage_keeps(What), step_number(Step).
marks(consequence_trait(Step, Trait)) :-
    happens(reaches_stage(Who, Name, _)), affliction(Who, Name, trait(Trait)), step_number(Step).
marks(consequence_lasts(Step, forever)) :- happens(reaches_stage(_, _, _)), step_number(Step).
then(3, suffers(Who, Step, Name)) :- happens(reaches_stage(Who, Name, _)), stage_brings(_, _), step_number(Step).

span_wanted(interval, Span) :-
    happens(reaches_stage(Who, Name, _)), new_stage(Stage), affliction(Who, Name, interval(Stage, Span)).
ends(affliction_save_due(Who, Name)) :- happens(reaches_stage(Who, Name, _)).
then(2, lasts(interval_of(Who, Name), Who, forever)) :-
    happens(reaches_stage(Who, Name, _)), not span_wanted(interval, _).
then(2, lasts(interval_of(Who, Name), Who, Duration)) :-
    happens(reaches_stage(Who, Name, _)), stage_timer(interval, Duration).

%%% The end

breaks(not_afflicted(Who, Name)) :- happens(cure(Who, Name)), not affliction_stage(Who, Name, _).
then(1, affliction_ends(Who, Name, is_cured(Who, Name))) :- happens(cure(Who, Name)).

then(90, affliction_ends(Who, Name, is_cured(Who, Name))) :- happens(dies(Who)), affliction_stage(Who, Name, _).

tells(1, Sentence) :- happens(affliction_ends(Who, _, Sentence)), not dead(Who).
ends(affliction(Who, Name, Fact)) :- happens(affliction_ends(Who, Name, _)), affliction(Who, Name, Fact).
ends(affliction_stage(Who, Name)) :- happens(affliction_ends(Who, Name, _)).
then(2, lasts((onset_of(Who, Name); interval_of(Who, Name); course_of(Who, Name)), Who, forever)) :-
    happens(affliction_ends(Who, Name, _)).
ends(affliction_dormant(Who, Name); affliction_yields(Who, Name); affliction_save_due(Who, Name)) :-
    happens(affliction_ends(Who, Name, _)).
