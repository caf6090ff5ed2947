never-true:
  severity: error
  summary: A predicate cannot hold for any creature or roll, so its rule never applies.
  why: >-
    Foundry greys such a rule out and gives no reason. The statements of a predicate must all hold at once, and they
    cannot if they ask for two sizes, classes or actions, for levels that do not overlap, or for an option that is absent
    wherever this rule is tested: a roll's options on Hit Points, the target's on a save, a toggle of another domain, or a rank
    before Foundry has published it. The finding gives a minimal core: the statements and the facts about the game
    that clash, none of which can be left out.
  bad:
    name: Middling Frame
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: stealth, type: circumstance, value: 1,
           predicate: ["self:size:small", "self:size:medium"]}
  good:
    name: Middling Frame
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: stealth, type: circumstance, value: 1,
           predicate: [{or: ["self:size:small", "self:size:medium"]}]}
  fix: Mend one statement of the core. Alternatives belong under `or`.
  limits: >-
    It is only a warning where a macro or another release of Foundry could supply the option. An option of another
    domain is found only with the compendium loaded. An injected option may be anything. An alternative of an `or` that
    cannot hold is a warning while the rest of its predicate can, and a note if a macro could supply it. One such
    alternative is reported for a predicate, and none under a negation.

always-true:
  severity: warning
  summary: A predicate, or one of its statements, cannot fail, so it excludes nothing.
  why: >-
    The author meant the rule to apply only sometimes. As a rule `or` stands where `and` or `nor` was meant, or the
    predicate excludes an option that is never present where it is tested.
  bad:
    name: Middle Years
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: will, type: circumstance, value: 1,
           predicate: [{or: [{gte: ["self:level", 5]}, {lte: ["self:level", 10]}]}]}
  good:
    name: Middle Years
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: will, type: circumstance, value: 1,
           predicate: [{gte: ["self:level", 5]}, {lte: ["self:level", 10]}]}
  fix: Mend the test that was to exclude something, or remove the predicate.

option-never-set:
  severity: warning
  summary: A predicate tests an option that nothing sets.
  why: >-
    An option is plain text, so Foundry takes a misspelt one for one that is absent. This check reports an option that
    neither Foundry nor any item, rule or inline roll sets, if there is a sign that it is a slip: it is nearly one
    that is set, it names a condition, feat or item that does not exist, its choice does not offer it, it is a
    selector, or its rule is in no roll's dialog where the GM could switch it on.
  bad:
    name: Ground Fighter
    type: feat
    system:
      rules: [{key: FlatModifier, selector: ac, type: circumstance, value: 1, predicate: ["self:condition:porne"]}]
  good:
    name: Ground Fighter
    type: feat
    system:
      rules: [{key: FlatModifier, selector: ac, type: circumstance, value: 1, predicate: ["self:condition:prone"]}]
  fix: Write the option that the finding suggests, or add the RollOption that sets it.
  limits: >-
    Any other unknown option, such as `against-squirrels` on a modifier, is taken for one that the GM supplies.
    Scripts are not read, so suppress the finding for an option that your module's code sets.
  needs_compendium: true

option-never-read:
  severity: warning
  summary: A toggle sets an option that nothing reads.
  why: >-
    The player gets a checkbox that changes nothing. Either the rule that it was to switch has no predicate, and so
    always applies, or that rule spells the option differently, and never does.
  bad:
    name: Dug In
    type: feat
    system:
      rules:
        - {key: RollOption, option: dug-in, toggleable: true}
        - {key: FlatModifier, selector: fortitude, type: circumstance, value: 2}
  good:
    name: Dug In
    type: feat
    system:
      rules:
        - {key: RollOption, option: dug-in, toggleable: true}
        - {key: FlatModifier, selector: fortitude, type: circumstance, value: 2, predicate: [dug-in]}
  fix: Test the option in the rule that it is to switch, or remove the toggle.
  limits: >-
    Only toggles are checked, since other options are often left for other modules to read. Scripts are not read.
  needs_compendium: true
