# Areas.

area_catches: "{0} is in the area"
area_walled_off: {text: "a wall shields {0} from the area", rule: "Player Core, Line of Effect (p. 426)"}
area_empty: no creature is in the area
area_origin_walled_off: {text: "{0} has no line of effect to the corner at ({1})", rule: "Player Core, Line of Effect (p. 426)"}
area_aimed_at_self: {text: "{0} cannot aim a cone or a line at its own space", rule: "Player Core, Area (p. 428)"}
area_off_the_map: the area is not on the map, so who is in it was not judged
area_creature_unplaced: "{0} has no position, so it was left out of the area"
area_judged_flat: "{0} is above or below the cone or line's origin, and was judged by the map alone"

surveys_area: "{0} lays out {1}"
area_squares: "it covers {0:square}"
area_too_large: "the squares of an area over {0} feet are not listed"
burst: "a {1}-foot burst at ({0})"
cone: "a {1}-foot cone toward {0}"
line: "a {1}-foot line toward {0}"
emanation: "a {0}-foot emanation"
area_row: "row {0}, columns {1} to {2}"
