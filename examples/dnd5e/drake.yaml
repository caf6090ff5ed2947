# A creature of our own, with a breath that recharges and legendary actions.
game: dnd5e
name: cinder drake
size: large
type: dragon
cr: 6
proficiency: 3
ac: 16
hp: 90
speed: 40
abilities: {str: 18, dex: 10, con: 16, int: 8, wis: 12, cha: 12}
immunities: [fire]
legendary-actions: 2
attacks:
  - {name: Bite, bonus: 7, damage: [{dice: 2d8+4, type: piercing}]}
  - {name: Tail, bonus: 7, reach: 10, damage: [{dice: 1d8+4, type: bludgeoning}]}
features:
  - name: Cinder Breath
    text: The {NAME} fills a 15-foot cone with embers.
    subfeatures:
      - trigger: [action]
        recharge: [1, 5-6]
        effects:
          - target: creatures
            condition: "(creature,cone 15,in)"
            effect: ["Inflict 3d6 fire damage, dc (8,PROF,CON,+,+) dex save halves"]
  - name: Tail Lash
    text: The {NAME} attacks with its tail.
    subfeatures:
      - trigger: [legendary, 1]
        conditions: "(self,creature,distance,10,<=)"
        effects: [{effect: [Take action tail]}]
  - name: Cracked Scales
    text: 15 damage or more of one type at once costs the {NAME} 2 AC until its turn starts.
    subfeatures:
      - trigger: [damaged, self]
        conditions: "(DAMAGE.AMOUNT,15,>=)"
        effects: [{effect: ["Set AC = (AC,2,-)"], duration: [turnstart, self]}]
