# The words for range, sight, cover and areas.

area_catches: "{0} is in the area"
area_walled_off: "solid terrain shields {0} from the area"
area_is_empty: no creature is in the area
area_unmapped: "{0} has no position, so who is in its area is not judged"
area_without_aim: {text: "{0} must aim at a square outside its own space", rule: "Path 2 Victory, Areas of effect"}
