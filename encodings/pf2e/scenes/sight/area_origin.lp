% The point of origin of an area, and the geometry that measures from it. A library.
%
% Reads    area_shape(Who, Shape)
% Derives  area_origin(Body), area_on_map, narrow_cone(Feet)
%          for its libraries, embodies(Thing)

#include "../../../scenes/grid/areas.lp".
#include "../../../scenes/grid/barriers.lp".

% The templates of Player Core, p. 428.
narrow_cone(15).

area_origin(corner(Corner)) :- area_shape(_, burst(Corner, _)).
area_origin(Who) :- area_shape(Who, _), not area_shape(Who, burst(_, _)).
embodies(Origin) :- area_origin(Origin).

area_on_map :- area_shape(_, burst(_, _)).
area_on_map :- area_shape(Who, emanation(_)), body(Who, _, _).
area_on_map :- area_aim(_, _).
