# A character's statistics besides abilities, skills and attacks, in the order of the sheet.
# An `optional` one is on the sheet only if something gives it, and with `needs_base` only while a base value applies.
# `selectors` are the names by which rules aim at it, if there are more than its own.

reflex: {label: Reflex Defense, section: Defenses, base: 10, selectors: [reflex, defenses]}
flat-footed: {label: Flat-footed Reflex Defense, section: Defenses, base: 10, selectors: [reflex, defenses],
  options: ["context:flat-footed"]}
fortitude: {label: Fortitude Defense, section: Defenses, base: 10, selectors: [fortitude, defenses]}
will: {label: Will Defense, section: Defenses, base: 10, selectors: [will, defenses]}
damage-threshold: {section: Defenses}
hp: {label: Hit Points, section: Defenses, optional: true}
damage-reduction: {section: Defenses, optional: true}
fast-healing: {section: Defenses, optional: true}

speed: {section: Body, unit: squares, selectors: [speed, speeds]}
burrow-speed: {section: Body, unit: squares, optional: true, needs_base: true, selectors: [burrow-speed, speeds]}
climb-speed: {section: Body, unit: squares, optional: true, needs_base: true, selectors: [climb-speed, speeds]}
fly-speed: {section: Body, unit: squares, optional: true, needs_base: true, selectors: [fly-speed, speeds]}
swim-speed: {section: Body, unit: squares, optional: true, needs_base: true, selectors: [swim-speed, speeds]}
size: {section: Body, form: list}
limbs: {section: Body, optional: true, needs_base: true}
carrying-multiplier: {section: Body, optional: true, needs_base: true}

senses: {section: Traits, form: list}
breathing: {section: Traits, form: list}
immunities: {section: Traits, form: list}
rerolls: {section: Traits, form: list}
restrictions: {section: Traits, form: list}
special-abilities: {section: Traits, form: list}
feats: {section: Traits, form: list}
talents: {section: Traits, form: list}

base-attack: {section: Attacks, form: modifier}
grapple: {section: Attacks, form: modifier}
armor-bonus-increase: {section: Defenses, hidden: true}
unarmed-die-steps: {section: Attacks, hidden: true}
