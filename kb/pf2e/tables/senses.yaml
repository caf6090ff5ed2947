# The special senses.

# From worst to best.
acuities: [vague, imprecise, precise]

kinds:
  - bloodsense
  - darkvision
  - echolocation
  - electromagnetic-sense
  - greater-darkvision
  - infrared-vision
  - lifesense
  - low-light-vision
  - magicsense
  - motion-sense
  - scent
  - see-invisibility
  - spiritsense
  - thoughtsense
  - tremorsense
  - truesight
  - wavesense

# These are so whatever a rule or a stat block says.
always_precise:
  [darkvision, echolocation, greater-darkvision, infrared-vision, low-light-vision, see-invisibility, truesight]
unlimited: [darkvision, greater-darkvision, low-light-vision, see-invisibility]

# A feat may give the better of these only to those who would have the lesser without it.
upgrade: {lesser: low-light-vision, better: darkvision}
