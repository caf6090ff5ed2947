% Cover and concealment: which things on the line of an attack call for a check, nearest first.
%
% The attacker takes the point of its space that leaves the fewest checks, and the defender the point that gives most.
%
% Reads    happens(seeks_cover(Who, Origin, Target, Outcome))   Origin is Who, or the corner of a burst
%          attack_against(Outcome, Defense), cover_from(Reading), attack_point(Who, Point)
% Derives  then(Order, checks_cover(Outcome, Thing)), then(Order, checks_concealment(Outcome, Thing))
%          marks(attack_point(Who, Point))
%          for its libraries, sights(One, Other, Aim), in_the_way(Piece), stands_in_the_way(Who), heeds(Who)

#include "sightlines.lp".

heeds(Who) :- happens(seeks_cover(Who, _, _, _)).
terrain_covers(Piece) :- happens(seeks_cover(Who, _, _, _)), felt_trait(Who, Piece, ("obstructing"; "solid"; "opaque")).
terrain_covers(Piece) :-
    happens(seeks_cover(_, _, _, _)), piece_covers(Piece, Square), ground(Square, _),
    not piece_trait(Piece, "concealing").
conceals(Piece) :-
    happens(seeks_cover(Who, _, _, Outcome)), attack_against(Outcome, "armor"), felt_trait(Who, Piece, "concealing").
in_the_way(Piece) :- terrain_covers(Piece).
gives_cover(Piece) :- terrain_covers(Piece).
in_the_way(Piece) :- conceals(Piece).

% The rules name smaller creatures, but their section on height assumes larger ones.
is_unfit_as_cover(Other) :-
    happens(seeks_cover(Who, _, Target, _)), size((Who; Target), Size), size(Other, Own), Own < Size,
    cover_from("larger").
is_unfit_as_cover(Other) :-
    happens(seeks_cover(Who, _, Target, _)), size((Who; Target), Size), size(Other, Own), Own > Size,
    cover_from("smaller").
is_unfit_as_cover(Other) :- happens(seeks_cover(_, _, _, _)), condition(Other, ("helpless"; "swallowed"), _).
is_unfit_as_cover(Other) :-
    happens(seeks_cover(Who, _, Target, _)), occupies((Who; Target), Square), occupies(Other, Square).
stands_in_the_way(Other) :-
    happens(seeks_cover(_, _, _, _)), at(Other, _), not dead(Other), not is_unfit_as_cover(Other).
gives_cover(base(Other)) :- stands_in_the_way(Other).

sights(Origin, Target, foot) :- happens(seeks_cover(_, Origin, Target, _)), gives_cover(_).
sights(Origin, Target, foot) :- happens(seeks_cover(_, Origin, Target, _)), conceals(_).

% Cover that is adjacent to the attacker, and no deeper than a square, does not count.
counts_as_cover(Line, Thing) :-
    crosses(Line, Thing, (X, Y)), gives_cover(Thing), Line = line(Origin, _, _, _, _),
    figure(Origin, (FromX, FromY), Half, _),
    Half + 5 < #max { Each : Each = (|X - FromX|; |Y - FromY|) }.
counts_as_cover(Line, Thing) :- crosses(Line, Thing, _), gives_cover(Thing), Line = line(corner(_), _, _, _, _).
calls_for_check(Line, cover, Thing) :- counts_as_cover(Line, Thing).
calls_for_check(Line, concealment, Piece) :- crosses(Line, Piece, _), conceals(Piece).

checks_on(From, Onto, Count) :-
    sightline(Line), Line = line(_, _, _, From, Onto),
    Count = #count { Kind, Thing : calls_for_check(Line, Kind, Thing) }.
% One attack leaves from one point, however many its targets.
point_is_barred(From) :-
    happens(seeks_cover(Who, _, _, _)), attack_point(Who, Kept), checks_on(Kept, _, _), checks_on(From, _, _),
    From != Kept.
best_for_defender(From, Onto, Count) :-
    checks_on(From, _, _), not point_is_barred(From),
    (Count, Onto) = #max { (Each, Point) : checks_on(From, Point, Each) }.
line_of_attack(line(Origin, Target, foot, From, Onto)) :-
    sights(Origin, Target, foot), (_, From, Onto) = #min { (Count, One, Other) : best_for_defender(One, Other, Count) }.
marks(attack_point(Who, From)) :- happens(seeks_cover(Who, _, _, _)), line_of_attack(line(_, _, _, From, _)).

% Terrain comes before a creature in the same square.
check_due(Kind, Thing, 2 * Nearest + Later) :-
    line_of_attack(Line), calls_for_check(Line, Kind, Thing), Line = line(_, _, _, (FromX, FromY), _),
    Nearest = #min { (X - FromX) ** 2 + (Y - FromY) ** 2 : crosses(Line, Thing, (X, Y)) },
    Later = #count { 1 : Thing = base(_) }.
called(base(Other), Other) :- check_due(_, base(Other), _).
called(Piece, terrain_piece(Kind, Piece)) :- check_due(_, Piece, _), piece_kind(Piece, Kind).
called(loose(Square, Trait), terrain_at(Square)) :- check_due(_, loose(Square, Trait), _).
then((1, Place), checks_cover(Outcome, Name)) :-
    happens(seeks_cover(_, _, _, Outcome)), check_due(cover, Thing, Place), called(Thing, Name).
then((2, Place), checks_concealment(Outcome, Name)) :-
    happens(seeks_cover(_, _, _, Outcome)), check_due(concealment, Thing, Place), called(Thing, Name).
