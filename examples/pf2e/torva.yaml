game: pf2e
name: Torva Anvilsnore
ancestry: Dwarf
heritage: Rock Dwarf
background: Warrior
class: Fighter
boosts: {ancestry: str, background: [str, con], class: str}
trained: [crafting, medicine, survival]
levels:
  1:
    boosts: [str, dex, con, wis]
    feats: {ancestry: Unburdened Iron, class: Vicious Swing}
    choices: {fighterSkill: athletics, clanWeapon: clan-dagger}
  2:
    feats: {class: Double Slice, skill: Titan Wrestler}
  3:
    feats: {general: Toughness}
    skill-increases: athletics
  4:
    feats: {class: Swipe, skill: Quick Jump}
  5:
    boosts: [str, dex, con, wis]
    feats: {ancestry: Dwarven Doughtiness}
    skill-increases: intimidation
    choices: {fighterWeaponMastery: sword}
gear:
  - {name: Longsword, potency: 1, striking: 1}
  - Shortbow
  - Full Plate
  - Steel Shield
