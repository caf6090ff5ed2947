# Terrain (Path 2 Victory, Terrain).

# The last three are from Vertical movement, and Narrow spaces and tight gaps.
traits: [concealing, deep-water, difficult, door, directional, encumbering, hazardous, obstructing, opaque, solid,
         teleportation-circle, uneven, incline, narrow, void]
# What can also run along the border between two squares.
border_traits: [concealing, difficult, door, obstructing, opaque, solid]

# `damage` is our default for a hazard, whose type the rules leave to its nature.
types:
  fog: {traits: [concealing]}
  mist: {traits: [concealing]}
  smoke: {traits: [concealing]}
  snowfall: {traits: [concealing]}
  dim-light: {traits: [concealing]}
  rubble: {traits: [difficult]}
  mud: {traits: [difficult]}
  ice: {traits: [difficult]}
  shallow-water: {traits: [difficult]}
  fence: {traits: [difficult, obstructing]}
  low-wall: {traits: [difficult, obstructing]}
  undergrowth: {traits: [difficult, obstructing]}
  vegetation: {traits: [difficult, obstructing]}
  curtain: {traits: [difficult, obstructing]}
  winds: {traits: [directional]}
  river-current: {traits: [directional]}
  conveyor-belt: {traits: [directional]}
  cobwebs: {traits: [encumbering, difficult]}
  vines: {traits: [encumbering, difficult]}
  quicksand: {traits: [encumbering, difficult]}
  gouts-of-flame: {traits: [hazardous], damage: fire}
  superheated-steam: {traits: [hazardous], damage: fire}
  magma: {traits: [hazardous, difficult], damage: fire}
  pool-of-acid: {traits: [hazardous, difficult], damage: acid}
  stone-spikes: {traits: [hazardous, difficult], damage: piercing}
  darkness: {traits: [opaque]}
  wall: {traits: [solid]}
  slippery-ice: {traits: [uneven]}
  slime: {traits: [uneven]}
  ladder: {traits: [incline]}
  rope: {traits: [incline]}
