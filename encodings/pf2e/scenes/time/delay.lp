% Delay, and returning to the order (Player Core, p. 416).
%
% Reads    happens(delay(Who)), has_acted(Who)
%          pays(Who, Cost)                 see acting.lp
% Derives  the state delaying(Who), counted_early(Thing)
%          resumes(Who) for turns.lp; is_held(Thing) and also_counts(Thing) for durations.lp
%
% The end of the turn is played at once, so that its harm comes and its benefits run out. Whatever it would have
% relieved waits for the end of the resumed turn.

breaks(too_late_to_delay(Who)) :- happens(delay(Who)), has_acted(Who).
breaks(too_late_to_delay(Who)) :- happens(delay(Who)), resumed(Who).
breaks(too_late_to_delay(Who)) :- happens(delay(Who)), not turn_of(Who).
then(10, acts(Who, "delay", free, delays(Who))) :- happens(delay(Who)).

starts(delaying(Who)) :- happens(delays(Who)).
tells(0, leaves_the_order(Who)) :- happens(delays(Who)).
then(10, closes_turn) :- happens(delays(_)).
breaks(no_reactions_while_delaying(Who)) :- happens(acts(Who, _, _, _)), pays(Who, reaction), delaying(Who).

% An effect is taken to be harmful unless it comes from the creature itself or from its side.
is_friendly(Instance) :- happens(turn_ends(Who)), effect_source(Instance, Who).
is_friendly(Instance) :- happens(turn_ends(Who)), effect_source(Instance, Source), side(Source, Side), side(Who, Side).
is_held(Instance) :- happens(turn_ends(Who)), delaying(Who), effect(Who, _, Instance, _), not is_friendly(Instance).
starts(counted_early(Thing)) :-
    happens(turn_ends(Who)), delaying(Who), countdown(Thing, turn_ends(Who), _), not is_held(Thing).
also_counts(Thing) :- happens(resumed_turn_ends(Who)), countdown(Thing, turn_ends(Who), _), not counted_early(Thing).
ends(counted_early(Thing)) :- happens(resumed_turn_ends(Who)), countdown(Thing, turn_ends(Who), _).
ends(counted_early(Thing)) :- happens(turn_starts(Who)), counted_early(Thing), countdown(Thing, turn_ends(Who), _).
ends(counted_early(Thing)) :- happens(expires(Thing)), counted_early(Thing).

% ---- Returning, by a turn that names it. If the order comes round to its old place first, the delayed turn is lost.

resumes(Who) :- happens(opens_turn(Who)), delaying(Who), not latest_turn(Who).
ends(delaying(Who)) :- happens(opens_turn(Who)), resumes(Who).
then(((2, 0), 0), placed_after(Who, Other)) :-
    happens(opens_turn(Who)), resumes(Who), latest_turn(Other), place(Other, _).
sets(initiative_result(Who), Result) :-
    happens(opens_turn(Who)), resumes(Who), latest_turn(Other), initiative_result(Other, Result).
tells(0, returns_to_the_order(Who, Other, Left)) :-
    happens(opens_turn(Who)), resumes(Who), latest_turn(Other), uses(Who, action, Left).

ends(delaying(Who)) :- happens(turn_starts(Who)), delaying(Who).
tells(0, delayed_turn_lost(Who)) :- happens(turn_starts(Who)), delaying(Who).
ends(delaying(Who)) :- happens(encounter_ends), delaying(Who).
