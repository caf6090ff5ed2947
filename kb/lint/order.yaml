read-before-write:
  severity: warning
  summary: A rule reads an option or a path before another rule sets it.
  why: >-
    Foundry prepares an actor in one pass, by phase and then by priority, and never goes back. A rule that runs first
    sees the old value, or none, and nothing says so.
  bad:
    name: Hasty Study
    type: feat
    system:
      rules:
        - {key: ActiveEffectLike, mode: add, path: flags.school.bonus, value: "@actor.flags.school.years"}
        - {key: ActiveEffectLike, mode: override, path: flags.school.years, value: 3}
  good:
    name: Patient Study
    type: feat
    system:
      rules:
        - {key: ActiveEffectLike, mode: add, path: flags.school.bonus, value: "@actor.flags.school.years", priority: 51}
        - {key: ActiveEffectLike, mode: override, path: flags.school.years, value: 3}
  fix: Give the reader the priority or the phase that the finding names.
  limits: >-
    A write whose whole path is a choice is not followed. Neither is another item's change to `system` data that its
    own `phase` puts off, since that is meant to come last. An option that Foundry itself sets too late is reported as
    `never-true`.

order-dependent:
  severity: warning
  summary: Two items' rules run in the same turn, and the result depends on which item comes first.
  why: >-
    Rules of equal phase and priority run in the order in which the actor has its items. Two players with the same
    feats then get different numbers, and removing an item and adding it again changes the sheet.
  bad:
    - name: Short Stride
      type: feat
      system:
        rules: [{key: ActiveEffectLike, mode: override, path: flags.school.stride, value: 5}]
    - name: Long Stride
      type: feat
      system:
        rules: [{key: ActiveEffectLike, mode: override, path: flags.school.stride, value: 10}]
  good:
    - name: Short Stride
      type: feat
      system:
        rules: [{key: ActiveEffectLike, mode: upgrade, path: flags.school.stride, value: 5}]
    - name: Long Stride
      type: feat
      system:
        rules: [{key: ActiveEffectLike, mode: upgrade, path: flags.school.stride, value: 10}]
  fix: Give the rules different priorities, or use a mode such as `upgrade` that gives one result in any order.
  limits: >-
    Two writes are compared only if their values depend on nothing but the level, which is taken to be 20. Items of
    different classes or ancestries are taken never to meet, and an item to come after its prerequisites.

value-cycle:
  severity: warning
  summary: Two or more paths are worked out from each other.
  why: Each rule runs once, so one of them reads a value that is not final, and which one is a matter of position.
  bad:
    name: Give and Take
    type: feat
    system:
      rules:
        - {key: ActiveEffectLike, mode: add, path: system.attributes.reach.base, value: "@actor.system.attributes.reach.manipulate"}
        - {key: ActiveEffectLike, mode: add, path: system.attributes.reach.manipulate, value: "@actor.system.attributes.reach.base"}
  good:
    name: Give and Give
    type: feat
    system:
      rules:
        - {key: ActiveEffectLike, mode: add, path: system.attributes.reach.base, value: 5}
        - {key: ActiveEffectLike, mode: add, path: system.attributes.reach.manipulate, value: 5}
  fix: Keep the starting value in a flag of its own, and work out both paths from that.

grant-cycle:
  severity: error
  summary: An item grants itself, directly or through others.
  why: Foundry follows each grant as it creates the item, so adding any item of the cycle never ends.
  bad:
    - name: Call
      type: feat
      system:
        rules: [{key: GrantItem, uuid: Compendium.school.feats.Item.Response}]
    - name: Response
      type: feat
      system:
        rules: [{key: GrantItem, uuid: Compendium.school.feats.Item.Call}]
  good:
    - name: Call
      type: feat
      system:
        rules: [{key: GrantItem, uuid: Compendium.school.feats.Item.Response}]
    - name: Response
      type: feat
      system: {rules: []}
  fix: "Remove one of the grants, or give it `allowDuplicate: false`."
  limits: A grant with a predicate is taken to end the cycle.

prerequisite-cycle:
  severity: error
  summary: Feats need each other, so that none can be taken first.
  why: No order of picks is legal, and no alternative or grant leads into the cycle.
  bad:
    - name: Key to the Chest
      type: feat
      system: {category: general, level: {value: 1}, prerequisites: {value: [{value: Chest with the Key}]}}
    - name: Chest with the Key
      type: feat
      system: {category: general, level: {value: 1}, prerequisites: {value: [{value: Key to the Chest}]}}
  good:
    - name: Key to the Chest
      type: feat
      system: {category: general, level: {value: 1}}
    - name: Chest with the Key
      type: feat
      system: {category: general, level: {value: 1}, prerequisites: {value: [{value: Key to the Chest}]}}
  fix: Remove one of the prerequisites.

unreachable-feat:
  severity: warning
  summary: A feat cannot be taken as its level, class or archetype suggests.
  why: >-
    It lies behind a cycle (an error), or needs a feat of a higher level, or one that only another class has, or it is
    an archetype feat with no path to a dedication. The usual cause is a name that changed.
  bad:
    - name: First Steps
      type: feat
      system: {category: general, level: {value: 3}, prerequisites: {value: [{value: Last Steps}]}}
    - name: Last Steps
      type: feat
      system: {category: general, level: {value: 7}}
  good:
    - name: First Steps
      type: feat
      system: {category: general, level: {value: 3}}
    - name: Last Steps
      type: feat
      system: {category: general, level: {value: 7}, prerequisites: {value: [{value: First Steps}]}}
  fix: Correct the prerequisite, or the feat's level or traits.
  limits: >-
    Only prerequisites that name items count. Ranks, attributes and story conditions are taken as met. A
    folder of three or more archetype feats with no word of a dedication is taken to be an archetype without one;
    in a pack of several archetypes, any other feat with no prerequisites at all is a note.
