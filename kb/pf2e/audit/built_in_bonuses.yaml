# Modifiers that the game gives once a rule has written a path. `overlaps` credits each to the item that writes it.
# `least` and `most` bound its size, and a witness adds the item `with` to have it.
system.attributes.shield.raised:
  {slug: raised-shield, selector: ac, type: circumstance, least: 1, most: 3, with: steel-shield}
