_id: lampBurningOil01
name: "Effect: Burning Oil"
type: effect
system:
  level: {value: 1}
  duration: {value: 1, unit: minutes}
  description:
    value: <p>Your melee Strikes deal an extra 1d4 fire damage, and the glare gives you a -2 circumstance penalty to Stealth.</p>
  rules:
    - key: DamageDice
      slug: burning-oil
      selector: melee-strike-damage
      diceNumber: 1
      dieSize: d4
      damageType: fire
    - key: FlatModifier
      slug: glare
      selector: stealth
      type: circumstance
      value: -2
