# Damage types by category.

categories:
  physical: [bleed, bludgeoning, piercing, slashing]
  energy: [acid, cold, electricity, fire, force, sonic, vitality, void]
other_types: [mental, poison, spirit, untyped]
