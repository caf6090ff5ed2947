# Phrases that the grammar cannot reach, or would take for the name of one item. Their meanings are model-labelled.
# An entry that names something which the packs lack is passed over.
format: 1
phrases:
  darkvision: {option: "sense:darkvision"}
  low-light vision: {option: "sense:low-light-vision"}
  focus pool: {option: focus-pool}
  spellcasting class feature: {option: "self:caster:slots"}
