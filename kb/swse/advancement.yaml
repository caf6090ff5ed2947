# What a character gets as it gains levels, where the packs do not say.

last_level: 20
feat_levels: [1, 3, 6, 9, 12, 15, 18]
ability_increases: {levels: [4, 8, 12, 16, 20], abilities: 2}
starting_scores: {usual: 10, highest: 18}
nonheroic_starting_feats: 3
# For a base class whose levels list no features: what its odd and its even levels give.
usual_features: {odd: talent_choice, even: feat_choice}
# The choices of a class's levels that prerequisites count.
counted_features: {force_technique_choice: technique, force_secret_choice: secret}

# Any class's talent can come from these trees, given this feat. A tree tagged as a tradition needs membership too.
force_trees: [Alter, Control, Dark Side, Guardian Spirit, Light Side, Sense]
force_feat: Force Sensitivity

usual_species: Human
# Traits that the starter species lack.
species_traits: {Human: [Bonus Feat, Bonus Trained Skill]}
# The starting feats that a species with this trait does not get.
withheld_by:
  Primitive: [Weapon Proficiency (Heavy Weapons), Weapon Proficiency (Pistols), Weapon Proficiency (Rifles)]

# Feats that the packs hold under a second name.
same_as:
  Heavy Weapon Proficiency: Weapon Proficiency (Heavy Weapons)
  Advanced Melee Weapon Proficiency: Weapon Proficiency (Advanced Melee Weapons)

# Other spellings of a weapon group in brackets.
weapon_choices: {heavy: heavy-weapons, exotic: exotic-weapons, exotic-weapon: exotic-weapons,
  exotic-weapon-melee: exotic-weapons}

# Conditions that a feat's effect states and its prerequisites leave out.
also_needs:
  Skill Focus: Trained in Chosen Skill
  Skill Training: Chosen Skill as a Class Skill

# What a feat gives that prerequisites ask about.
gives:
  Skill Training: ["skill:{choice}:rank"]
  Force Sensitivity: ["class-skill:use-the-force"]
  Force Training: ["force:powers"]

# Talents that the packs file under another tree. They count in both. The list is model-labelled: most were found
# because published characters or other talents' prerequisites make no sense without them.
also_in_tree:
  Awareness: [Acute Senses]
  Brawler: [Melee Smash, Stunning Strike]
  Camouflage: [Slip By]
  Commando: [Draw Fire, Harm's Way]
  Control: [Equilibrium]
  Fringer: [Jury-Rigger, Long Stride]
  Influence: [Demand Surrender]
  Jedi Consular: [Skilled Advisor]
  Leadership: [Born Leader]
  Weapon Specialist: [Devastating Attack, Penetrating Attack]
