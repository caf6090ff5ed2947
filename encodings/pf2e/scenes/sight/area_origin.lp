% The geometry that measures from an area's point of origin. A library.
%
% Reads    area_shape(Who, Shape)
% Derives  area_on_map, narrow_cone(Feet)
%          for its libraries, embodies(Thing)

#include "../../../scenes/grid/areas.lp".
#include "../../../scenes/grid/barriers.lp".

% The templates of Player Core, p. 428.
narrow_cone(15).

embodies(Origin) :- area_origin(Origin).

area_on_map :- area_shape(_, burst(_, _)).
area_on_map :- area_shape(Who, emanation(_)), body(Who, _, _).
area_on_map :- area_aim(_, _).
