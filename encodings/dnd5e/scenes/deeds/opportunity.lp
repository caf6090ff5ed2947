% Opportunity attacks: a reaction, just before a hostile creature that one can see leaves one's reach.
%
% Reads    happens(leaves(Move, Index)), happens(window(Trigger)), happens(opportunity_attack(Who, Slug))
%          pending(Response, Happening), triggered_by(Trigger), disengaged(Who), route/5, halted/1
% Derives  is_provoking/1, meets/2, then(Order, Happening)
%          footprint/3, elevation/2       for where the mover is about to be
%          measures/2, looks/2, regards/2

#include "../field/sight.lp".
#include "../field/sides.lp".

is_provoking(Move) :- happens(travels(Move)), Move = move(_, _, Gait, _), Gait != forced.

stepping(Who, (X, Y), Height) :-
    happens(leaves(Move, Index)), Move = move(_, Who, _, _), route(Move, Index + 1, (X, Y, Height), _, _), not halted(Move),
    not dead(Who).
footprint(next_square, Square, Squares) :- stepping(Who, Square, _), space(Who, Squares).
elevation(next_square, Height) :- stepping(_, _, Height).

watcher(Other, Who, Reach) :-
    stepping(Who, _, _), pending(_, opportunity_attack(Other, Named)), Other != Who,
    Reach = #max { Feet : attack_reach(Other, Slug, Feet), Named = (Slug; any) }, Reach >= 0.
measures(Other, Who; Other, next_square) :- watcher(Other, Who, _).
slips_from(Who, Other) :-
    watcher(Other, Who, Reach), distance(Other, Who, Now), Now <= Reach, distance(Other, next_square, Next), Next > Reach.

% Off the map, a declared attack is taken on trust.
slips_from(Who, Other) :- happens(window(leaves_unmapped(Who))), pending(_, opportunity_attack(Other, _)), Other != Who.
doubts(reach_not_judged(Who, Other)) :- happens(window(leaves_unmapped(Who))), slips_from(Who, Other).

looks(Other, Who) :- happens(window(leaves_unmapped(Who))), pending(_, opportunity_attack(Other, _)).
looks(Other, Who) :- watcher(Other, Who, _).
regards(Other, Who) :- slips_from(Who, Other).
escapes_notice(Who, Other, has_disengaged(Who)) :- slips_from(Who, Other), disengaged(Who).
escapes_notice(Who, Other, never_provokes(Who)) :- slips_from(Who, Other), attribute(Who, "PROVOKES_OPPORTUNITY_ATTACKS", 0).
escapes_notice(Who, Other, cannot_see(Other, Who, Reason)) :- slips_from(Who, Other), unseen(Other, Who, Reason).
escapes_notice(Who, Other, not_hostile(Other, Who)) :- slips_from(Who, Other), stance(Other, Who, "hostile", 0).
tells(0, provokes_nothing(Other, Reason)) :- escapes_notice(_, Other, Reason).

then(20, window(leaves_reach(Who, Other))) :- slips_from(Who, Other), not escapes_notice(Who, Other, _).
meets(Response, Other) :- happens(window(leaves_reach(_, Other))), pending(Response, opportunity_attack(Other, _)).

then(10, pays(Other, reaction); 20, makes_attack(Other, Who, Slug, melee)) :-
    happens(opportunity_attack(Other, Slug)), triggered_by(leaves_reach(Who, Other)).
breaks(nobody_leaves_reach(Other)) :- happens(opportunity_attack(Other, _)), not triggered_by(leaves_reach(_, Other)).
