% Deployment zones: who chooses first, and which are on offer.
%
% Reads    happens(rolls_for_zones), happens(chooses_zone(Side, Zone))
%          zones_are(Kind), seat(Side, Number), drawn_zone(Zone, Square)     the squares of a zone that the scene draws
% Derives  the state zone_of(Side, Zone), side_to_choose(Side), side_to_deploy(Side)

#include "../../../../kb/p2v/scenes/zones.lp".

% ---- The roll. Sides that tie for the best go again.

breaks(zones_already_rolled_for) :- happens(rolls_for_zones), side_to_choose(_).
marks(contends_for_zone(1, Side)) :- happens(rolls_for_zones), seat(Side, _).
then(10, casts_for_zones(1)) :- happens(rolls_for_zones).

rolls(dice(for_zone(Seat), 1, 20)) :- happens(casts_for_zones(Try)), contends_for_zone(Try, Side), seat(Side, Seat).
zone_roll(Side, Roll) :- happens(casts_for_zones(_)), seat(Side, Seat), answer(dice(for_zone(Seat), 1, 20), Roll).
best_zone_roll(Side) :- happens(casts_for_zones(_)), zone_roll(Side, Roll), Roll >= Other : zone_roll(_, Other).
zone_rolls_tie :- happens(casts_for_zones(_)), best_zone_roll(One), best_zone_roll(Other), One != Other.
tells((0, Seat), rolls_for_zone(Side, Roll)) :- happens(casts_for_zones(_)), zone_roll(Side, Roll), seat(Side, Seat).
marks(contends_for_zone(Try + 1, Side)) :- happens(casts_for_zones(Try)), best_zone_roll(Side).
then(10, casts_for_zones(Try + 1)) :- happens(casts_for_zones(Try)), zone_rolls_tie.
sets(side_to_choose, Side) :- happens(casts_for_zones(_)), best_zone_roll(Side), not zone_rolls_tie.
tells((1, 0), chooses_zone_first(Side)) :- happens(casts_for_zones(_)), best_zone_roll(Side), not zone_rolls_tie.

% ---- The choice

parties(Count) :- happens(chooses_zone(_, _)), Count = #count { Side : seat(Side, _) }.
zone_on_offer(Zone) :- happens(chooses_zone(_, _)), drawn_zone(Zone, _).
zone_on_offer(Zone) :-
    happens(chooses_zone(_, _)), not drawn_zone(_, _), zones_are(Kind), standard_zone(Zone, Kind, _, _).

breaks(set_up_is_over) :- happens(chooses_zone(_, _)), in_encounter.
breaks(zones_need_points) :- happens(chooses_zone(_, _)), not zone_on_offer(_).
zone_number(Zone, Number) :- zone_on_offer(Zone), Number = #count { Other : zone_on_offer(Other), Other >= Zone }.
zone_choice(1, Zone) :- zone_number(Zone, 1).
zone_choice(Number, either(Zone, Rest)) :- zone_number(Zone, Number), zone_choice(Number - 1, Rest).
breaks(zone_not_on_offer(Zone, Zones)) :-
    happens(chooses_zone(_, Zone)), not zone_on_offer(Zone), zone_choice(Number, Zones), not zone_number(_, Number + 1).
breaks(has_a_zone(Side, Zone)) :- happens(chooses_zone(Side, _)), zone_of(Side, Zone).
breaks(zone_is_taken(Zone, Other)) :- happens(chooses_zone(Side, Zone)), zone_of(Other, Zone), Other != Side.
breaks(zone_not_opposite(Opposite)) :-
    happens(chooses_zone(Side, Zone)), parties(2), not drawn_zone(_, _), zone_of(Other, Theirs), Other != Side,
    opposite_zone(Theirs, Opposite), Zone != Opposite, Zone != Theirs.
breaks(other_side_chooses(Due)) :-
    happens(chooses_zone(Side, _)), side_to_choose(Due), Due != Side, not zone_of(Side, _).
breaks(deploys_first(Who)) :-
    happens(chooses_zone(Side, _)), not drawn_zone(_, _), zone_of(Other, _), Other != Side, side(Who, Other),
    not at(Who, _), not dead(Who).

sets(zone_of(Side), Zone) :- happens(chooses_zone(Side, Zone)).
sets(side_to_choose, Next) :-
    happens(chooses_zone(Side, _)), seat(Side, Seat), parties(Count), seat(Next, (Seat + 1) \ Count).
sets(side_to_deploy, Side) :- happens(chooses_zone(Side, _)), not zone_of(_, _).
