# A scout of a species invented for this example, which `--packs examples/swse/packs` supplies.
game: swse
name: Tessik Vor
species: Marrowkin
abilities: {str: 14, dex: 16, con: 12, int: 10, wis: 13, cha: 8}
trained: [climb, initiative, perception, stealth, survival]
levels:
  - {class: scout, feats: [Dodge], talents: [Acute Senses]}
  - {class: scout, feats: [Weapon Finesse]}
  - {class: scout, feats: [Skill Focus (Stealth)], talents: [Long Stride]}
  - {class: scoundrel, feats: [Point-Blank Shot], talents: [Sneak Attack]}
weapons: [Blaster Carbine, Knife]
hp: 42
