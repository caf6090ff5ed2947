% Profiles: the facts about a creature that follow from evaluating it, kept current in the state.
%
% Reads    happens(scene_opens), happens(refresh(Who)), and the answers to profile(Who)
% Derives  the fluents level, size, space, max_hp, reach, speed, condition, holds (which have values)
%          and trait, sense, has, wields, any_condition (a condition, even one that another overrides)

#include "../../../kb/pf2e/scenes/footprints.lp".

then(10, refresh(Who)) :- happens(scene_opens), creature(Who).

asks(profile(Who)) :- happens(refresh(Who)).
profiled(Who, Fact) :- happens(refresh(Who)), answer(profile(Who), Fact).

sets(level(Who), Level) :- happens(refresh(Who)), profiled(Who, level(Level)).
sets(size(Who), Size) :- happens(refresh(Who)), profiled(Who, size(Size)).
sets(space(Who), Squares) :- happens(refresh(Who)), profiled(Who, size(Size)), squares_of_size(Size, Squares).
sets(max_hp(Who), Most) :- happens(refresh(Who)), profiled(Who, max_hp(Most)).
sets(reach(Who), Feet) :- happens(refresh(Who)), profiled(Who, reach(Feet)).

sets(speed(Who, Type), Feet) :- happens(refresh(Who)), profiled(Who, speed(Type, Feet)).
ends(speed(Who, Type)) :- happens(refresh(Who)), speed(Who, Type, _), not profiled(Who, speed(Type, _)).

sets(condition(Who, Slug), Value) :-
    happens(refresh(Who)), profiled(Who, condition(Slug, Value)),
    Value >= Other : profiled(Who, condition(Slug, Other)).
ends(condition(Who, Slug)) :- happens(refresh(Who)), condition(Who, Slug, _), not profiled(Who, condition(Slug, _)).

sets(holds(Who, Slug), Hands) :-
    happens(refresh(Who)), profiled(Who, holds(Slug, _)), Hands = #sum { Each : profiled(Who, holds(Slug, Each)) }.
ends(holds(Who, Slug)) :- happens(refresh(Who)), holds(Who, Slug, _), not profiled(Who, holds(Slug, _)).

starts(trait(Who, Trait)) :- happens(refresh(Who)), profiled(Who, trait(Trait)), not trait(Who, Trait).
ends(trait(Who, Trait)) :- happens(refresh(Who)), trait(Who, Trait), not profiled(Who, trait(Trait)).

starts(has(Who, Slug)) :- happens(refresh(Who)), profiled(Who, has(Slug)), not has(Who, Slug).
ends(has(Who, Slug)) :- happens(refresh(Who)), has(Who, Slug), not profiled(Who, has(Slug)).

starts(wields(Who, Slug)) :- happens(refresh(Who)), profiled(Who, wields(Slug)).
ends(wields(Who, Slug)) :- happens(refresh(Who)), wields(Who, Slug), not profiled(Who, wields(Slug)).

starts(any_condition(Who, Slug)) :- happens(refresh(Who)), profiled(Who, any_condition(Slug)).
ends(any_condition(Who, Slug)) :-
    happens(refresh(Who)), any_condition(Who, Slug), not profiled(Who, any_condition(Slug)).

starts(sense(Who, Sense, Acuity, Range)) :- happens(refresh(Who)), profiled(Who, sense(Sense, Acuity, Range)).
ends(sense(Who, Sense, Acuity, Range)) :-
    happens(refresh(Who)), sense(Who, Sense, Acuity, Range), not profiled(Who, sense(Sense, Acuity, Range)).
