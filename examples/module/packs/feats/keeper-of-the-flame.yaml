_id: lampKeeperFlame1
name: Keeper of the Flame
type: feat
system:
  category: general
  level: {value: 3}
  description:
    value: <p>While your lantern is raised, you gain a +1 status bonus to attack rolls and Will saves.</p>
  rules:
    - key: RollOption
      option: lantern-raised
      toggleable: true
    - key: FlatModifier
      selector: [attack-roll, will]
      type: status
      value: 1
      predicate: [lantern-raised]
