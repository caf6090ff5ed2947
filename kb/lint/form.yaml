# The codes about the form of Pathfinder content: what Foundry refuses, ignores or cannot find.

invalid-rule:
  severity: error
  summary: A rule cannot be read, or is read otherwise than it is written.
  why: >-
    A rule with a wrong type, a missing field or a malformed predicate is switched off, with at most a line in the
    browser's console. Other slips get no line at all: a misspelt field is ignored, a formula without an `@` stays text
    and counts as 0, and a comparison takes arithmetic for the name of an option.
  bad:
    name: Steady Nerves
    type: feat
    system:
      rules: [{key: FlatModifier, selector: will, type: circumstnace, value: 1}]
  good:
    name: Steady Nerves
    type: feat
    system:
      rules: [{key: FlatModifier, selector: will, type: circumstance, value: 1}]
  fix: Correct the field that the message names.
  limits: >-
    A field that is like none of the element's is a note, since a module may read it. An unknown type of damage that is
    no near miss is a warning, since a module may add it. Injected text is not judged.

unknown-key:
  severity: error
  summary: A rule's key names no rule element.
  why: The rule is skipped. Keys are case-sensitive.
  bad:
    name: Steady Nerves
    type: feat
    system:
      rules: [{key: FlatModifer, selector: will, type: circumstance, value: 1}]
  good:
    name: Steady Nerves
    type: feat
    system:
      rules: [{key: FlatModifier, selector: will, type: circumstance, value: 1}]
  fix: Correct the key. If a module adds the element, suppress the code.
  limits: A key that is like none of the system's is a warning, since a module may add it.

unknown-selector:
  severity: error
  summary: A rule aims at a selector that no roll has.
  why: >-
    Foundry takes any text as a selector, so the rule loads and never applies. The selectors that exist are the game's
    own, and those made from the slugs, base types and groups of the loaded items, from Lores, classes and special
    statistics, and from inline checks. A stat block's ability must aim at an attack of that stat block.
  bad:
    name: Sure Grip
    type: feat
    system:
      rules: [{key: FlatModifier, selector: atheltics, type: circumstance, value: 1}]
  good:
    name: Sure Grip
    type: feat
    system:
      rules: [{key: FlatModifier, selector: athletics, type: circumstance, value: 1}]
  fix: Use a selector that the roll has. Foundry's roll inspector lists them as its domains.
  limits: >-
    Only a near miss of one of the game's own selectors is an error. The rest are warnings, and most need the
    compendium. Of a RollOption's `domain`, and of what follows `{item|id}`, only a near miss is reported. Other
    injected selectors are not judged, nor an effect's selector for a named attack, whose creature may not be loaded.

unknown-path:
  severity: error
  summary: A rule reads or writes data that is not there.
  why: >-
    A formula or an injected property with no value switches its rule off. A write to a misspelt path either fails or
    makes new data that nothing reads.
  bad:
    name: Seasoned
    type: feat
    system:
      rules: [{key: FlatModifier, selector: hp, value: "@actor.levle"}]
  good:
    name: Seasoned
    type: feat
    system:
      rules: [{key: FlatModifier, selector: hp, value: "@actor.level"}]
  fix: Correct the path. Keep data of your own under `flags`.
  limits: >-
    The table of paths is not all that Foundry has, so an unlisted path that is no near miss is a warning. A module's
    own flags are not judged, since its code may set them. The system's flags on actors need the compendium,
    and a write to one is reported only if it is a letter off one that is read.

dangling-reference:
  severity: error
  summary: A link leads to nothing.
  why: >-
    A grant of a missing item gives nothing, a class lacks the feature that it lists, and a link in a description is
    shown broken. A module that links into its author's world works for the author alone.
  bad:
    - {name: Lucky Coin, type: equipment, system: {}}
    - name: Heirloom
      type: feat
      system:
        rules: [{key: GrantItem, uuid: Compendium.example.items.Item.Lucky Coins}]
  good:
    - {name: Lucky Coin, type: equipment, system: {}}
    - name: Heirloom
      type: feat
      system:
        rules: [{key: GrantItem, uuid: Compendium.example.items.Item.Lucky Coin}]
  fix: Link to the item's present UUID, or add the item to the pack.
  limits: >-
    Links into the system's packs need the compendium, and those into a module's need its manifest. A link into a pack
    that is not loaded is no fault, nor one into a system pack that lacks over a tenth of what its own source links to.
    A link in prose is a warning, and so is a missing id in a system pack, which the system may redirect. One that
    is both is a note. Links to journals, macros and tables are not judged.

retired-syntax:
  severity: warning
  summary: A rule uses a key, field, selector, path or name that the system has retired.
  why: >-
    Foundry migrates an item only if it records an older version of the data. Old syntax that is pasted into a new item,
    or kept in source files that are packed afresh, does nothing.
  bad:
    name: Keen Eyed
    type: feat
    system:
      rules: [{key: ActiveEffectLike, mode: upgrade, path: system.attributes.perception.rank, value: 2}]
  good:
    name: Keen Eyed
    type: feat
    system:
      rules: [{key: ActiveEffectLike, mode: upgrade, path: system.perception.rank, value: 2}]
  fix: Write what the finding suggests, or give `--system-version` if the content is for an older system.
  limits: >-
    Without a version, the latest is assumed. The versions in `kb/pf2e/audit/retired.yaml` are approximate: those before
    7.5 are rounded up to a major version. Syntax that is too new for the version is not looked for. In an item
    that records an old version of the data, it is a note, since an import may migrate it.

duplicate-id:
  severity: error
  summary: Two documents of one pack, or two items of one actor, have the same id.
  why: A pack keeps one document for each id. A copied file replaces its original, and every link then leads to the copy.
  bad:
    - {_id: LuckyCoin0000001, name: Lucky Coin, type: equipment, system: {}}
    - {_id: LuckyCoin0000001, name: Unlucky Coin, type: equipment, system: {}}
  good:
    - {_id: LuckyCoin0000001, name: Lucky Coin, type: equipment, system: {}}
    - {_id: LuckyCoin0000002, name: Unlucky Coin, type: equipment, system: {}}
  fix: Give the newer document a fresh id of 16 letters and digits.
  limits: In a NeDB pack, a later line with the same id is an update, and no fault.

stale-copy:
  severity: warning
  summary: An actor's item has other rules than the item that it was copied from.
  why: An actor keeps its own copy of each item, so a correction in the pack never reaches it.
  bad:
    - _id: SteadyNerves0001
      name: Steady Nerves
      type: feat
      system:
        rules: [{key: FlatModifier, selector: will, type: circumstance, value: 2}]
    - name: Hero
      type: character
      system: {}
      items:
        - name: Steady Nerves
          type: feat
          _stats: {compendiumSource: Compendium.example.items.Item.SteadyNerves0001}
          system:
            rules: [{key: FlatModifier, selector: will, type: circumstance, value: 1}]
  good:
    - _id: SteadyNerves0001
      name: Steady Nerves
      type: feat
      system:
        rules: [{key: FlatModifier, selector: will, type: circumstance, value: 2}]
    - name: Hero
      type: character
      system: {}
      items:
        - name: Steady Nerves
          type: feat
          _stats: {compendiumSource: Compendium.example.items.Item.SteadyNerves0001}
          system:
            rules: [{key: FlatModifier, selector: will, type: circumstance, value: 2}]
  fix: Refresh the item from the compendium, unless it was changed on purpose.
  limits: >-
    Only rules are compared, and as they are written, so two formulas of equal value differ. Selections, menus, toggles,
    labels, token looks and rules that are only added do not count. A stat block's abilities and renamed gear are taken
    to be adapted on purpose. It cannot tell which of the two is the newer.

differs-from-text:
  severity: warning
  summary: A rule's type, value or Speed contradicts its item's description.
  why: >-
    A status bonus whose rule has no type stacks with every other bonus, and nothing on the sheet shows that it should
    not. A wrong value is usually left over from the item that this one was copied from.
  bad:
    name: Steady Nerves
    type: feat
    system:
      description: {value: <p>You gain a +1 status bonus to Will saves.</p>}
      rules: [{key: FlatModifier, selector: will, value: 1}]
  good:
    name: Steady Nerves
    type: feat
    system:
      description: {value: <p>You gain a +1 status bonus to Will saves.</p>}
      rules: [{key: FlatModifier, selector: will, type: status, value: 1}]
  fix: Correct the rule or the description, whichever departs from the book.
  limits: >-
    It reads English, and only the usual wording. It says nothing where the text also has the rule's type or number, or
    gives a number that scales, so it misses some faults.
