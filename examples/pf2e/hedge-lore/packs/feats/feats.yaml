# Two feats with a mistake each, for `ruleslawyer lint` to find.
- name: Bramble Runner
  type: feat
  system:
    rules:
      - key: FlatModifier
        selector: athletcs
        type: circumstance
        value: 1
- name: Late Bloomer
  type: feat
  system:
    rules:
      - key: FlatModifier
        selector: fortitude
        type: status
        value: 1
        predicate:
          - gte: ["self:level", 10]
          - lt: ["self:level", 5]
