% Whom a feature affects: the creature that it is aimed at, or those in its area. Without a map they are named.
%
% Reads    happens(resolves(Who, Feature)), aimed_at(Place, Target), area_point(Square), caught(Area, Creature)
%          the card's facts, from setup/features.py; swallowing_feature(Feature)
% Derives  the happenings aims(Who, Feature, Target), affects(Who, Feature, Target) and swallows(Who, Feature, Target)

#include "../../../../kb/p2v/scenes/features.lp".

is_evaluated :- happens(resolves(Who, Feature)), not only_prose(Who, Feature).
is_mapped_area :- happens(resolves(Who, Feature)), is_evaluated, feature_area(Who, Feature, _, _), at(Who, _).
is_single :- happens(resolves(Who, Feature)), is_evaluated, not feature_area(Who, Feature, _, _).
has_a_range :- happens(resolves(Who, Feature)), feature_melee(Who, Feature, _).
has_a_range :- happens(resolves(Who, Feature)), feature_ranged(Who, Feature, _).
has_a_range :- happens(resolves(_, Feature)), swallowing_feature(Feature).

breaks(needs_a_target(Feature)) :- happens(resolves(_, Feature)), is_single, has_a_range, not aimed_at(_, _).
breaks(has_one_target(Feature)) :-
    happens(resolves(Who, Feature)), is_single, aimed_at(1, _), not feature_text(Who, Feature, _).
then((1, Place), aims(Who, Feature, Target)) :- happens(resolves(Who, Feature)), is_single, aimed_at(Place, Target),
    not swallowing_feature(Feature).
then((1, 0), swallows(Who, Feature, Target)) :-
    happens(resolves(Who, Feature)), swallowing_feature(Feature), aimed_at(0, Target).
then((1, 0), affects(Who, Feature, Who)) :- happens(resolves(Who, Feature)), is_single, not aimed_at(_, _).

then((1, Place), affects(Who, Feature, Target)) :-
    happens(resolves(Who, Feature)), is_evaluated, not is_single, not is_mapped_area, aimed_at(Place, Target).
breaks(needs_a_target(Feature)) :-
    happens(resolves(_, Feature)), is_evaluated, not is_single, not is_mapped_area, not aimed_at(_, _).

shape_used(emanation(Size)) :- happens(resolves(Who, Feature)), feature_area(Who, Feature, "emanation", Size).
shape_used(burst(Point, Size)) :-
    happens(resolves(Who, Feature)), feature_area(Who, Feature, "burst", Size), area_point(Point).
shape_used(cone(Point, Size)) :-
    happens(resolves(Who, Feature)), feature_area(Who, Feature, "cone", Size), area_point(Point).
shape_used(line(Point, Size)) :-
    happens(resolves(Who, Feature)), feature_area(Who, Feature, "line", Size), area_point(Point).
breaks(needs_a_point(Feature)) :- happens(resolves(_, Feature)), is_mapped_area, not shape_used(_).
breaks(map_finds_the_targets(Feature)) :- happens(resolves(_, Feature)), is_mapped_area, aimed_at(_, _).
marks(area_range(area(Feature), Range)) :-
    happens(resolves(Who, Feature)), is_mapped_area, feature_ranged(Who, Feature, Range).
then((1, 0), covers_area(area(Feature), Who, Shape, area_is_known(Who, Feature))) :-
    happens(resolves(Who, Feature)), is_mapped_area, shape_used(Shape).

then(Target, affects(Who, Feature, Target)) :- happens(area_is_known(Who, Feature)), caught(area(Feature), Target).
tells(0, catches_nobody(Feature)) :- happens(area_is_known(_, Feature)), not caught(area(Feature), _).
