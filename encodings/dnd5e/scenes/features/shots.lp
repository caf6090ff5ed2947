% Shots: one effect on one target. Its conditions are tested, and then its variables are worked out.
%
% Reads    happens(reaches(Shot, Any)), happens(performs(Shot, Any)), exempt(Firing, Target)
%          outcome(Subfeature, Effect, Noun), unfinished_effect(Subfeature, Effect, Text)
%          feature_name(Holder, Slug, Name), ending(Subfeature, Effect, Ending)
% Derives  reckons(Trial), does(Code, Variables, Target), done_by(Holder, Name), shot_is(Shot), shot_other(Creature)
%          span(Span)     `forever` or `once` without a duration, and otherwise the number of the lasting effect

#include "formulas.lp".

sent(Shot) :- happens(reaches(Shot, _)).
sent(Shot) :- happens(performs(Shot, _)).
died_meanwhile :- sent(shot(_, _, Sub, Effect, _, Target)), outcome(Sub, Effect, "creatures"), dead(Target).
shot_is(Shot) :- sent(Shot), Shot = shot(Firing, _, _, _, _, Target), not exempt(Firing, Target), not died_meanwhile.
done_by(Holder, Name) :- shot_is(shot(_, _, sub(Holder, Slug, _), _, _, _)), feature_name(Holder, Slug, Name).

% In an effect, `creature` is the target, unless the effect is on the holder.
on_holder :- shot_is(shot(_, _, Sub, Effect, _, _)), outcome(Sub, Effect, ("self"; "terrain")).
shot_other(Other) :- shot_is(shot(_, _, _, _, Other, _)), on_holder.
shot_other(Target) :- shot_is(shot(_, _, _, _, _, Target)), not on_holder.

doubts(feature_unsettled(Holder, Name, Text)) :- done_by(Holder, Name), unsettled(_, Text).

% ---- Conditions

reckons(trial(conditions_of(Sub, Effect), Other, Any, Target)) :-
    happens(reaches(Shot, Any)), shot_is(Shot), Shot = shot(_, _, Sub, Effect, _, Target), shot_other(Other).
then((10, 0), performs(Shot, Any)) :- happens(reaches(Shot, _)), passes(_, Any).

verdict_told(effect_reaches(Name, Target)) :-
    happens(reaches(shot(_, _, _, _, _, Target), _)), done_by(_, Name), passes(_, _).
verdict_told(effect_spares(Name, Target, Why)) :-
    happens(reaches(shot(_, _, _, _, _, Target), _)), done_by(_, Name), falls_short(_, Why).
marks(already_told(Firing, Sentence)) :- verdict_told(Sentence), shot_is(shot(Firing, _, _, _, _, _)).
tells(1, Sentence) :- verdict_told(Sentence), shot_is(shot(Firing, _, _, _, _, _)), not already_told(Firing, Sentence).
cites(Sentence, Ground) :- verdict_told(Sentence), explains(_, Ground).

% ---- Variables

reckons(trial(variables_of(Sub, Effect), Other, Any, Target)) :-
    happens(performs(Shot, Any)), shot_is(Shot), Shot = shot(_, _, Sub, Effect, _, Target), shot_other(Other),
    not unfinished_effect(Sub, Effect, _).
doubts(effect_unfinished(Holder, Name, Text)) :-
    happens(performs(_, _)), shot_is(shot(_, _, Sub, Effect, _, _)), unfinished_effect(Sub, Effect, Text),
    done_by(Holder, Name).

worked_out(Code, Variables) :-
    happens(performs(_, _)), deciding(_, Question), answer(Question, effect(Code, Variables)).
% Terrain has attributes, which are those of whoever stands in it, and nothing else for an effect to work on.
on_terrain :-
    shot_is(shot(_, _, Sub, Effect, _, _)), outcome(Sub, Effect, "terrain"), worked_out(Code, _), Code != "set".
doubts(effect_on_terrain(Holder, Name)) :- on_terrain, done_by(Holder, Name).
does(Code, Variables, Target) :- worked_out(Code, Variables), shot_is(shot(_, _, _, _, _, Target)), not on_terrain.

tells(0, worked_out_that(Name, Text)) :-
    does(_, _, _), done_by(_, Name), deciding(_, Question), answer(Question, working(Text)).

timed :- does(_, _, _), shot_is(shot(_, _, Sub, Effect, _, _)), ending(Sub, Effect, _).
span(Number) :- timed, step_number(Number).
span(forever) :- does(_, _, _), shot_is(shot(_, on_opening, _, _, _, _)), not timed.
span(once) :- does(_, _, _), shot_is(shot(_, Cause, _, _, _, _)), Cause != on_opening, not timed.
