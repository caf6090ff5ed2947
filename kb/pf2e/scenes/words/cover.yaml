# Cover and flanking.

has_cover: {text: "{0} has {1} cover against {2}: {3:+} to AC", rule: "Player Core, Cover (p. 424)"}
has_area_cover: {text: "{0} has {1} cover against the area: {2:+} to Reflex", rule: "Player Core, Cover (p. 424)"}
cover_by_word: the GM has ruled so
cover_by_wall: the line between them passes through a wall
cover_by_terrain: the line between them passes through an obstacle
cover_by_creature: "the line between them passes through {0}"
cover_by_giant: "the line between them passes through {0}, which is at least two sizes larger"
cover_taken: it has Taken Cover
cover_lying_low: it has Taken Cover while prone, and the attack is ranged

takes_cover: "{0} Takes Cover"
leaves_cover: "{0} stops Taking Cover"
cover_is_taken: "{0} has standard cover, or greater where it had standard, until it moves or attacks"
hunkers_down: "{0} lies low, and has greater cover against ranged attacks"
cover_left: "{0} is no longer Taking Cover"
not_taking_cover: {text: "{0} is not Taking Cover", rule: "Player Core, Take Cover (p. 418)"}
nothing_to_take_cover_behind:
  text: "{0} has no cover, is not prone, and is next to nothing to get behind (`feature: true` says that it is)"
  rule: Player Core, Take Cover (p. 418)
shelter_assumed: "{0} has no position, so it is taken to have something to Take Cover behind"

anyone: anyone
cover_is_ruled: "the GM rules on the cover of {0} against {1}: {2}"
flanking_is_ruled: "the GM rules that {0} flanks {1}"
flanking_is_denied: "the GM rules that {0} does not flank {1}"
flanks_with: {text: "{0} and {1} flank {2}", rule: "Player Core, Flanking (p. 425)"}
flanks_by_word: {text: "{0} flanks {1}, as the GM has ruled", rule: "Player Core, 3D Flanking (p. 425)"}
