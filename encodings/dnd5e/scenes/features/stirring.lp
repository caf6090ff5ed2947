% Stirring: a subfeature whose trigger has occurred fires if it has a use left and its conditions hold.
%
% Reads    happens(stirs(Subfeature, Cause, Other, Any)), feature_name(Holder, Slug, Name), has_conditions(Part)
%          resolving(Number, Subfeature)     the firings that this one is inside, the outermost first
% Derives  reckons(Trial), firing(Subfeature, Cause, Other, Any), firing_ground(Ground)

#include "firing.lp".

stirred(Sub, Cause, Other, Holder, Name) :-
    happens(stirs(Sub, Cause, Other, _)), Sub = sub(Holder, Slug, _), feature_name(Holder, Slug, Name), not overtaken.
% An earlier feature may have killed the holder, or already rescued the save.
overtaken :- happens(stirs(sub(Holder, _, _), _, _, _)), dead(Holder).
overtaken :- happens(stirs(_, on_failed_save(Saver), _, _)), forced_success(Saver, _).
overtaken :- happens(stirs(Sub, _, _, _)), halted(Sub).

is_spent :- stirred(Sub, _, _, Holder, _), recharges(Sub, Use, _), uses(Holder, Use, Left), Left < 1.
tells(1, feature_idle(Holder, Name, Cause, no_use_left)) :- stirred(_, Cause, _, Holder, Name), is_spent.

reckons(trial(conditions_of(Sub), Other, Any, Holder)) :-
    stirred(Sub, _, Other, Holder, _), happens(stirs(_, _, _, Any)), has_conditions(conditions_of(Sub)), not is_spent.

ready(Any) :- stirred(Sub, _, _, _, _), happens(stirs(_, _, _, Any)), not has_conditions(conditions_of(Sub)), not is_spent.
ready(Any) :- happens(stirs(_, _, _, _)), passes(_, Any).

idle(feature_idle(Holder, Name, Cause, Why)) :- stirred(_, Cause, _, Holder, Name), falls_short(_, Why).
tells(1, Sentence) :- idle(Sentence).
cites(Sentence, Ground) :- idle(Sentence), explains(_, Ground).
doubts(feature_unsettled(Holder, Name, Text)) :- stirred(_, _, _, Holder, Name), unsettled(_, Text).

firing(Sub, Cause, Other, Any) :- stirred(Sub, Cause, Other, _, _), ready(Any), not feeds_on_itself.
firing_ground(Ground) :- happens(stirs(_, _, _, _)), explains(_, Ground).

% ---- A subfeature does not fire within its own consequences, unless limited uses are going to end that.

deepest_repeat(3).

fired_before(Number) :- stirred(Sub, _, _, _, _), ready(_), resolving(Number, Sub).
feeds_on_itself :- fired_before(_), stirred(Sub, _, _, _, _), not recharges(Sub, _, _).
feeds_on_itself :- fired_before(_), deepest_repeat(Most), #count { Number : fired_before(Number) } >= Most.

% Those in the loop fire no more in this event, or a crowd that sets each other off would try every order of itself.
marks(halted(Sub)) :- feeds_on_itself, resolving(Number, Sub), Number >= Before : fired_before(Before).

loop_link(Rank, feature_of(Holder, Name)) :-
    feeds_on_itself, resolving(Number, sub(Holder, Slug, _)), feature_name(Holder, Slug, Name),
    Rank = #count { Later : resolving(Later, _), Later > Number }, Number >= Before : fired_before(Before).
loop_from(0, Link) :- loop_link(0, Link).
loop_from(Rank + 1, sets_off(Link, Rest)) :- loop_from(Rank, Rest), loop_link(Rank + 1, Link).
loop(sets_off(Chain, feature_of(Holder, Name))) :-
    loop_from(Rank, Chain), not loop_link(Rank + 1, _), stirred(_, _, _, Holder, Name).
tells(1, feature_loop(Chain)) :- loop(Chain).
doubts(feature_loop(Chain)) :- loop(Chain).
