% Putting a creature on the battlefield, inside the zone of its side.
%
% Reads    happens(deploys(Who, Square))
%          zone_of(Side, Zone), drawn_zone(Zone, Square), side_to_deploy(Side), grid_size(Columns, Rows),
%          zone_depth(Squares), objective_at(Name, Square)
% Derives  the state at(Who, Square), side_to_deploy(Side)

#include "../../../../kb/p2v/scenes/zones.lp".

breaks(set_up_is_over) :- happens(deploys(_, _)), in_encounter.
breaks(already_deployed(Who)) :- happens(deploys(Who, _)), at(Who, _).
deploys_into(Zone) :- happens(deploys(Who, _)), side(Who, Side), zone_of(Side, Zone).
breaks(has_no_zone(Who)) :- happens(deploys(Who, _)), not deploys_into(_).
breaks(not_deployed(Who)) :- happens(encounter_starts), zone_of(_, _), creature(Who), not at(Who, _), not dead(Who).

% ---- All of its space is in the zone.

deployed_on((X..X + Squares - 1, Y..Y + Squares - 1)) :-
    happens(deploys(Who, (X, Y))), Squares = #max { 1; Each : space(Who, Each) }.
% The square at an edge is the first from it.
from_edges((X, Y), (first, X + 1; last, Columns - X; any, 0), (first, Y + 1; last, Rows - Y; any, 0)) :-
    deployed_on((X, Y)), grid_size(Columns, Rows), 0 <= X < Columns, 0 <= Y < Rows.
zone_offset(Square, Across, Down) :-
    deploys_into(Zone), not drawn_zone(Zone, _), standard_zone(Zone, _, Column, Row),
    from_edges(Square, (Column, Across), (Row, Down)).
% From a corner it is measured as a burst is: every second diagonal counts double.
lies_in_zone(Square) :-
    zone_offset(Square, Across, Down), not gridless, zone_depth(Depth), Across + Down / 2 <= Depth,
    Down + Across / 2 <= Depth.
lies_in_zone(Square) :-
    zone_offset(Square, Across, Down), gridless, zone_depth(Depth), Across ** 2 + Down ** 2 <= Depth ** 2.
lies_in_zone(Square) :- deployed_on(Square), deploys_into(Zone), drawn_zone(Zone, Square).
breaks(outside_its_zone(Who, Zone)) :-
    happens(deploys(Who, _)), deploys_into(Zone), deployed_on(Square), not lies_in_zone(Square).

breaks(no_room_to_deploy(Square)) :- happens(deploys(_, _)), deployed_on(Square), objective_at(_, Square).

% ---- In zones that the scene draws, the sides take turns. One with nobody left to place is skipped.

sides_deploying(Count) :- happens(deploys(_, _)), drawn_zone(_, _), Count = #count { Side : seat(Side, _) }.
waits_to_deploy(Side, (Seat - Start + Count) \ Count) :-
    sides_deploying(Count), side_to_deploy(Due), seat(Due, Start), seat(Side, Seat), side(Who, Side), not at(Who, _).
breaks(other_side_deploys(Due)) :-
    happens(deploys(Who, _)), waits_to_deploy(Due, Wait), not side(Who, Due),
    Wait <= Longer : waits_to_deploy(_, Longer).
sets(side_to_deploy, Next) :-
    happens(deploys(Who, _)), sides_deploying(Count), side(Who, Side), seat(Side, Seat), seat(Next, (Seat + 1) \ Count).

sets(at(Who), Square) :- happens(deploys(Who, Square)).
sets(at(Rider), Square) :- happens(deploys(Who, Square)), rides(Rider, Who).
then(10, is_set_down(Who)) :- happens(deploys(Who, _)).
