_id: lampWickCharm001
name: Wick Charm
type: equipment
system:
  level: {value: 4}
  traits: {value: [invested, magical]}
  usage: {value: worn}
  description:
    value: <p>You gain a +1 item bonus to Perception, and resistance to fire equal to half your level.</p>
  rules:
    - key: FlatModifier
      selector: perception
      type: item
      value: 1
    - key: Resistance
      type: fire
      value: max(1, floor(@actor.level / 2))
