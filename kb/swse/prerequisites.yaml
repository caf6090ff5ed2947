# What the grammar of prerequisites cannot work out from the packs. Phrases match in any case and punctuation.

# A phrase, and what it means in words that the grammar knows.
means:
  Weapon Focus (Melee Weapon): >-
    Weapon Focus with Advanced Melee Weapons, Lightsabers, Simple Weapons, or Exotic Weapons
  Armor Proficiency with Armor: Armor Proficiency (Any)
  Proficient with Armor: Armor Proficiency (Any)
  Force Training (Move Object selected): Force Training and Move Object

# What happens in play, or is equipment that a character's file does not hold, so that only the GM can say.
stories:
  - Have a Destiny
  - Receive the Gamemaster's Approval
  - Dark Side Score 1+
  - Dark Side Score Equal to Wisdom
  - Dark Side Score equal to Wisdom Score
  - Military/Paramilitary Organization
  - Law Enforcement Organization
  - Employed by Major Corporation
  - Sworn Defender of Fel Empire
  - Wanted in at Least One System
  - Must possess an Implant
  - Cyborg Hybrid

# A phrase that ends in one of these is about a droid's parts, which are equipment too.
droid_parts: [Appendage, Appendages, Locomotion, Processor, Droid Accessory]

# The packs hold no Force powers.
powers: [Battle Strike, Dark Rage, Farseeing, Force Blast, Force Disarm, Force Grip, Force Lightning, Force Slam,
  Force Storm, Force Stun, Force Thrust, Hatred, Mind Trick, Move Object, Negate Energy, Rebuke, Sever Force, Surge,
  Technometry, Vital Transfer]

# The ways of saying "the choice made for this feat".
own_choice: [Chosen Weapon, Chosen Skill, Selected Weapon Group, Chosen Exotic Weapon or Weapon Group]
