# What each degree of success leaves of an attack's effect. A degree that is not listed leaves nothing.
strike: {critical-success: double, success: full}
saves:
  negates: {critical-failure: double, failure: full}
  half: {critical-failure: double, failure: full, success: half}

# By feature, the type of damage that heals a creature. Healing damages it.
healed_by: {void-healing: void}
