# The codes that are about the places where modifiers meet.

adjusts-nothing:
  severity: warning
  summary: An AdjustModifier or a DamageAlteration can never meet a modifier.
  why: >-
    An adjustment finds its modifier by selector and slug. Without a selector no statistic takes it up, which is an
    error. A modifier with no `slug` takes one from its label or its item's name, so renaming an item silently breaks
    the adjustments that are aimed at it.
  bad:
    name: Steady Nerves
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: will, type: circumstance, value: 1}
        - {key: AdjustModifier, slug: steady-nerves, mode: upgrade, value: 2, predicate: [fear]}
  good:
    name: Steady Nerves
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: will, type: circumstance, value: 1}
        - {key: AdjustModifier, selector: will, slug: steady-nerves, mode: upgrade, value: 2, predicate: [fear]}
  fix: Give the adjustment the selector and the slug of its modifier, and write that slug out on the modifier too.
  limits: >-
    Slugs are checked only with the compendium loaded. One that a pack which is not loaded gives, or that a module's
    code gives, looks unknown. Predicates are not considered.

always-outstacked:
  severity: warning
  summary: A modifier never adds anything, because its item always gives one of the same type that is as good.
  why: >-
    Of the bonuses of one type only the highest counts, and of the penalties only the worst. The armor's own bonus to
    AC and a weapon's potency rune are item bonuses too. The rule usually has the wrong type, or a value that was meant
    to be added.
  bad:
    name: Warding Charm
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: saving-throw, slug: ward, type: status, value: 2}
        - {key: FlatModifier, selector: will, slug: ward-against-fear, type: status, value: 1, predicate: [fear]}
  good:
    name: Warding Charm
    type: feat
    system:
      rules:
        - {key: FlatModifier, selector: saving-throw, slug: ward, type: status, value: 2}
        - {key: FlatModifier, selector: will, slug: ward-against-fear, type: status, value: 3, predicate: [fear]}
  fix: Give the modifier the type that its text names, or the whole value and not the increase, or remove it.
  limits: >-
    Only modifiers of one item are compared; `overlaps` compares items. A modifier that any adjustment names is passed
    over, and so is one whose formula has no plain bounds.

slug-collision:
  severity: warning
  summary: A modifier is lost because another on the same statistic has its slug.
  why: >-
    Foundry keeps one modifier of each slug, whatever their types and signs, and all the rules of an item share a slug
    unless they have their own. The larger one is kept even if its predicate fails, so a conditional +2 can remove a
    constant +1 and then not apply. It is an error where a modifier is always lost on some statistic to one of its own
    item.
  bad:
    name: "Effect: Bitter Draught"
    type: effect
    system:
      rules:
        - {key: FlatModifier, selector: athletics, value: -2}
        - {key: FlatModifier, selector: skill-check, type: item, value: 3, predicate: ["action:recall-knowledge"]}
  good:
    name: "Effect: Bitter Draught"
    type: effect
    system:
      rules:
        - {key: FlatModifier, selector: athletics, slug: bitter-draught-penalty, value: -2}
        - {key: FlatModifier, selector: skill-check, type: item, value: 3, predicate: ["action:recall-knowledge"]}
  fix: Give each modifier a `slug` of its own. For a bonus that grows, use one modifier and an AdjustModifier.
  limits: >-
    Two items are compared if one is the effect that the other gives its user, or if their names have no word in
    common and both modifiers apply. Two modifiers that are alike but for their conditions, or that both write the slug out, are taken to count
    once on purpose.
