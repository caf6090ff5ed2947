% Durations: an effect lasts until a trigger occurs or a condition first holds.
%
% Reads    happens(performs(Shot, Any)), happens(lapses(Lasting)), happens(reviews(Lasting))
%          ending(Subfeature, Effect, Ending)     on(Name, FirstNoun, SecondNoun), holds, tried or unfinished(Text)
%          feature_name(Holder, Slug, Name), upholds(Lasting, What)
% Derives  reckons(Trial), the state lasting(Lasting, Subfeature, Effect, Creature, Target) and
%          lasts_until(Lasting, Holder, Name, FirstNoun, SecondNoun)

#include "shots.lp".

begun(Lasting, Sub, Effect, Other, Target) :-
    happens(performs(shot(_, _, Sub, Effect, _, Target), _)), span(Lasting), step_number(Lasting), shot_other(Other).
starts(lasting(Lasting, Sub, Effect, Other, Target)) :- begun(Lasting, Sub, Effect, Other, Target).
doubts(duration_unfinished(Holder, Name, Text)) :-
    begun(_, Sub, Effect, _, _), ending(Sub, Effect, unfinished(Text)), done_by(Holder, Name).

% ---- Until a trigger. `creature` is the one that the effect was about, if there was one.

ending_noun(Noun) :- begun(_, Sub, Effect, _, _), ending(Sub, Effect, on(_, Noun, _)).
ending_noun(Noun) :- begun(_, Sub, Effect, _, _), ending(Sub, Effect, on(_, _, Noun)).
ending_means("creature", exactly(Other)) :- ending_noun("creature"), begun(_, _, _, Other, _), Other != "".
ending_means("creature", "creature") :- ending_noun("creature"), begun(_, _, _, "", _).
ending_means(Noun, Noun) :- ending_noun(Noun), Noun != "creature".
starts(lasts_until(Lasting, Holder, Name, First, Second)) :-
    begun(Lasting, Sub, Effect, _, _), ending(Sub, Effect, on(Name, Left, Right)), done_by(Holder, _),
    ending_means(Left, First), ending_means(Right, Second).

then((10, Lasting), lapses(Lasting)) :-
    happens(pays(Who, (action; attack))), lasts_until(Lasting, Who, "action", _, _).
then((10, Lasting), lapses(Lasting)) :- happens(pays(Who, bonus)), lasts_until(Lasting, Who, "bonus", _, _).
then((10, Lasting), lapses(Lasting)) :- happens(acts_as(Who, Kind)), lasts_until(Lasting, Who, Kind, _, _).

% The turn of a dead creature would never come, so what waits for it ends when the order passes it by.
then((10, Lasting), lapses(Lasting)) :-
    happens(turn_skipped(Who)), lasts_until(Lasting, Who, ("turnstart"; "turnend"), "self", _).
then((10, Lasting), lapses(Lasting)) :-
    happens(turn_skipped(Who)), lasts_until(Lasting, _, ("turnstart"; "turnend"), exactly(Who), _).

% Turns go by uncounted while time passes.
then((0, Lasting), lapses(Lasting)) :-
    happens(passes(Seconds)), Seconds >= 6, lasts_until(Lasting, _, ("turnstart"; "turnend"), _, _).

% ---- Until a condition. reviewing.lp says when it is tested.

reckons(trial(ending_of(Sub, Effect), Other, "", Target)) :-
    happens(reviews(Lasting)), lasting(Lasting, Sub, Effect, Other, Target).
under_review(Holder, Name, Target) :-
    happens(reviews(Lasting)), lasting(Lasting, sub(Holder, Slug, _), _, _, Target), feature_name(Holder, Slug, Name).
then((10, 0), lapses(Lasting)) :- happens(reviews(Lasting)), passes(_, _).
tells(1, ending_holds(Name, Target)) :- under_review(_, Name, Target), passes(_, _).
cites(ending_holds(Name, Target), Ground) :- under_review(_, Name, Target), explains(_, Ground).
doubts(feature_unsettled(Holder, Name, Text)) :- under_review(Holder, Name, _), unsettled(_, Text).

% ---- The end. Each kind of change is reverted in its own file.

ends(lasting(Lasting, Sub, Effect, Other, Target)) :-
    happens(lapses(Lasting)), lasting(Lasting, Sub, Effect, Other, Target).
ends(lasts_until(Lasting, Holder, Name, First, Second)) :-
    happens(lapses(Lasting)), lasts_until(Lasting, Holder, Name, First, Second).
ends(upholds(Lasting, What)) :- happens(lapses(Lasting)), upholds(Lasting, What).
tells(1, effect_lapses(Holder, Name, Target)) :-
    happens(lapses(Lasting)), lasting(Lasting, sub(Holder, Slug, _), _, _, Target), feature_name(Holder, Slug, Name).
