# The game's own rules for creatures, as rule elements, by type of actor.
# A modifier is mentioned only where its `onlyIf` holds.

character:
  - key: FlatModifier
    slug: volley
    label: Volley
    selector: ranged-strike-attack-roll
    value: -2
    onlyIf: ["item:trait:volley"]
    predicate:
      - or:
          - and: ["item:trait:volley-20", {lte: ["target:distance", 20]}]
          - and: ["item:trait:volley-30", {lte: ["target:distance", 30]}]
          - and: ["item:trait:volley-50", {lte: ["target:distance", 50]}]
          - and: ["item:trait:volley-60", {lte: ["target:distance", 60]}]
      - not: "self:ignore-volley-penalty"
  - {key: FlatModifier, slug: kickback, label: Kickback, selector: strike-attack-roll, type: circumstance, value: -2,
     onlyIf: ["item:trait:kickback"], predicate: [{lt: ["attribute:str:mod", 2]}]}
  - {key: FlatModifier, slug: improvised, label: Improvised, selector: strike-attack-roll, type: item, value: -2,
     onlyIf: ["item:tag:improvised"], predicate: [{not: "self:ignore-improvised-penalty"}]}
  - {key: FlatModifier, slug: shoddy, label: Shoddy, selector: strike-attack-roll, type: item, value: -2,
     onlyIf: ["item:tag:shoddy"]}
  - &sweep {key: FlatModifier, slug: sweep, label: Sweep, selector: strike-attack-roll, type: circumstance, value: 1,
     onlyIf: ["item:trait:sweep"], predicate: [sweep-bonus]}
  - &backswing {key: FlatModifier, slug: backswing, label: Backswing, selector: strike-attack-roll, type: circumstance,
     value: 1, onlyIf: ["item:trait:backswing"], predicate: [backswing-bonus]}

npc: [*sweep, *backswing]

hazard: [*sweep, *backswing]

vehicle:
  - {key: FlatModifier, slug: broken, label: Broken, selector: [ac, saving-throw], value: -2,
     onlyIf: ["self:condition:broken"]}

familiar:
  - {key: Sense, selector: low-light-vision}

level-bump:
  - {key: FlatModifier, slug: level-bump, label: Level bump, selector: [all, damage], value: 1}
