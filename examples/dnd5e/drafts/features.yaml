# Features with mistakes in them, for `ruleslawyer lint`.
- name: Last Stand
  text: Near death, the {NAME} attacks with advantage.
  subfeatures:
    - trigger: [attacks, self, creature]
      conditions: ["(HP,10,<)", "(FRIGHTENED,!)", "(HP,20,>=)"]
      effects: [{target: self, effect: [Grant advantage]}]

- name: Spite
  text: Whoever hurts the {NAME} takes 1d4 psychic damage.
  subfeatures:
    - trigger: [damaged, self]
      effects: [{target: creature, effect: [Inflict 1d4 psychic damage]}]

- name: Slow Mending
  text: The {NAME} heals a little at the start of its turn.
  subfeatures:
    - trigger: [turnstart, self]
      effects: [{target: self, effect: [Regain X hp, "(CON,+)"]}]
