# Species that need no traits to give their numbers.

- {name: Human, size: medium, speed: 6, structuralTraits: []}
- name: Droid
  size: medium
  speed: 6
  structuralTraits:
    - id: machine
      name: Machine
      rules:
        - {id: machine, type: setOption, option: "species:droid"}
        - {id: no-breath, type: breathing, breathType: vacuum-adapted, immune: true}
        - {id: not-alive, type: immunity, immuneTo: {type: effect, values: [poison, disease, radiation, stun]}}
