% The standard deployment zones (Path 2 Victory, "Deployment"). The top left square is (0, 0).
%
% Reads    nothing
% Derives  standard_zone(Zone, Kind, Column, Row), opposite_zone(Zone, Other)

% Column and Row say which edges it is measured from.
standard_zone("top-left", "corner", first, first; "top-right", "corner", last, first).
standard_zone("bottom-left", "corner", first, last; "bottom-right", "corner", last, last).
standard_zone("left", "edge", first, any; "right", "edge", last, any; "top", "edge", any, first; "bottom", "edge", any, last).

opposite_zone("top-left", "bottom-right"; "top-right", "bottom-left"; "left", "right"; "top", "bottom").
opposite_zone(Other, Zone) :- opposite_zone(Zone, Other).
