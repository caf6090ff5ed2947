% Targeting: range and line of sight. An attack that has both goes on to its cover and concealment checks.
%
% Reads    happens(targets(Who, Target, Range, Outcome))   Range is melee(Squares) or ranged(Squares)
%          happens(covers_area(Area, Who, Shape, Outcome)), area_range(Area, Squares)   for a burst at range
%          attack_against(Outcome, Defense), swallowed_by(Who, Swallower), feature_sees(Feature, What)
% Derives  then(Order, seeks_cover(Who, Origin, Target, Outcome))
%          for its libraries, measures(One, Other), sights(One, Other, Aim), in_the_way(Piece), heeds(Who)

#include "measuring.lp".
#include "sightlines.lp".

measures(Who, Target) :- happens(targets(Who, Target, _, _)), not swallowed_by(Who, Target).
breaks(beyond_melee(Target, Squares, Reach)) :-
    happens(targets(Who, Target, melee(Reach), _)), reach_apart(Who, Target, Squares), Squares > Reach.
breaks(beyond_range(Target, Squares, Range)) :-
    happens(targets(Who, Target, ranged(Range), _)), squares_apart(Who, Target, Squares), Squares > Range.

% ---- Line of sight. Teleportation circles are adjacent, so nothing lies between them.

has_a_line_to(Who, Target) :-
    happens(targets(Who, Target, _, _)), squares_apart(Who, Target, _), not joined_by_circles(Who, Target).
looks_at(Who, Target) :- has_a_line_to(Who, Target).
heeds(Who) :- looks_at(Who, _).
in_the_way(Piece) :- looks_at(Who, _), felt_trait(Who, Piece, ("solid"; "opaque")).
in_the_way(Piece) :- looks_at(_, _), piece_covers(Piece, Square), ground(Square, _).
sights(Who, Target, top) :- looks_at(Who, Target), in_the_way(_).
% Raised ground hides what is behind it, whatever grows there.
blocks_sight(Line) :- crosses(Line, Piece, _), felt_trait(_, Piece, ("solid"; "opaque")).
blocks_sight(Line) :- crosses(Line, Piece, _), rises_by(Piece, 0).
is_in_sight :- sightline(Line), not blocks_sight(Line).
breaks(no_line_of_sight(Who, Target)) :- happens(targets(Who, Target, _, _)), sights(Who, Target, _), not is_in_sight.

% ---- The invisible and the concealed

senses(What) :- happens(targets(Who, _, _, _)), has(Who, Feature), feature_sees(Feature, What).
smells_it :- happens(targets(Who, Target, _, _)), senses(adjacent), adjacent(Who, Target).
is_unseen :- happens(targets(_, Target, _, _)), condition(Target, "invisible", _), not senses(invisible).
breaks(cannot_see_invisible(Who, Target)) :- happens(targets(Who, Target, _, _)), is_unseen, not smells_it.
is_veiled :- is_unseen.
is_veiled :-
    happens(targets(_, Target, _, _)), condition(Target, ("concealed"; "hidden"), _), not senses(concealed),
    not smells_it.

may_be_covered :-
    happens(targets(Who, Target, _, Outcome)), has_a_line_to(Who, Target), attack_against(Outcome, ("armor"; "reflex")).
then(10, seeks_cover(Who, Who, Target, Outcome)) :- happens(targets(Who, Target, _, Outcome)), may_be_covered.
then(20, checks_concealment(Outcome, veil(Target))) :-
    happens(targets(_, Target, _, Outcome)), is_veiled, attack_against(Outcome, "armor").
then(30, gets_through(Outcome)) :- happens(targets(_, _, _, Outcome)).

% ---- The point of a burst. It is as near as the nearest of the four squares that meet there.

then(1, aims_burst(Who, Corner, Range)) :-
    happens(covers_area(Area, Who, burst(Corner, _), _)), at(Who, _), Range = #max { 0; Each : area_range(Area, Each) }.
measures(Who, (X - 1..X, Y - 1..Y)) :- happens(aims_burst(Who, (X, Y), _)).
breaks(burst_beyond_range(Corner, Least, Range)) :-
    happens(aims_burst(Who, Corner, Range)), Least = #min { Squares : squares_apart(Who, _, Squares) }, Least > Range.
looks_at(Who, corner(Corner)) :- happens(aims_burst(Who, Corner, _)).
breaks(no_line_to_point(Who, Corner)) :- happens(aims_burst(Who, Corner, _)), sights(_, _, _), not is_in_sight.
