# The figures are those of the SRD 5.1 (Wizards of the Coast, CC BY 4.0).
game: dnd5e
name: wolf
size: medium
type: beast
cr: 0.25
ac: 13
hp: 11
speed: 40
abilities: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
skills: {perception: 3, stealth: 4}
attacks:
  - name: Bite
    bonus: 4
    damage: [{dice: 2d4+2, type: piercing}]
    omits: the Strength save against falling prone
features:
  - pack-tactics
  - keen-hearing-and-smell
