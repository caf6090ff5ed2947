# The character on whom the scenarios try the module's items.
game: pf2e
name: Road Warden
ancestry: Dwarf
heritage: Rock Dwarf
background: Warrior
class: Fighter
boosts: {ancestry: str, background: [str, con], class: str}
trained: [crafting, medicine, survival]
levels:
  1:
    boosts: [str, dex, con, wis]
    choices: {fighterSkill: athletics, clanWeapon: clan-dagger}
  4: {}
gear: [Longsword, Shortbow, Breastplate]
