# The codes about the features of 5e creatures.

invalid-feature:
  severity: error
  summary: >-
    A feature has a field, a trigger, an effect, a duration or a recharge that cannot be read.
  why: >-
    No creature that has the feature can be loaded.
  bad:
    name: Mend
    subfeatures:
      - trigger: [turnstrat, self]
        effects: [{target: self, effect: ["Regain 5 hp"]}]
  good:
    name: Mend
    subfeatures:
      - trigger: [turnstart, self]
        effects: [{target: self, effect: ["Regain 5 hp"]}]
  fix: >-
    Correct the field that the message names.
  limits: >-
    The other checks pass over a subfeature until it can be read.

invalid-creature:
  severity: error
  summary: >-
    A 5e creature has a field that cannot be read.
  why: >-
    No command can use the creature.
  bad:
    game: dnd5e
    name: Bog Hound
    size: enormous
  good:
    game: dnd5e
    name: Bog Hound
    size: huge
  fix: >-
    Correct the field that the message names.
  limits: >-
    Only the first such fault of an SRD stat block is reported.

stack-error:
  severity: error
  summary: >-
    A postfix formula takes more values than the stack has, leaves more than one, or is malformed.
  why: >-
    The formula has no value, so no creature that has the feature can be loaded.
  bad:
    name: Cornered
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: "(HP,<)"
        effects: [{target: self, effect: ["Grant advantage"]}]
  good:
    name: Cornered
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: "(HP,10,<)"
        effects: [{target: self, effect: ["Grant advantage"]}]
  fix: >-
    Look at the token between the arrows. Operands come before their operator, with commas between.
  limits: >-
    Only the first error of a formula is reported.

unknown-name:
  severity: error
  summary: >-
    A formula has a token that is no attribute, operator, noun or constant.
  why: >-
    The formula has no value, so no creature that has the feature can be loaded.
  bad:
    name: Cornered
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: "(HP,MAX_HP,<)"
        effects: [{target: self, effect: ["Grant advantage"]}]
  good:
    name: Cornered
    subfeatures:
      - trigger: [attacks, self, creature]
        conditions: "(HP,MAXHP,<)"
        effects: [{target: self, effect: ["Grant advantage"]}]
  fix: >-
    Attributes are in capitals. A word of your own needs quotes, as in `'bite'`.

unknown-word:
  severity: warning
  summary: >-
    A damage type, an ability, a skill or another word does not exist, or does not fit its place.
  why: >-
    Damage of a misspelt type meets no resistance, and a comparison with a misspelt word never holds.
  bad:
    name: Embers
    subfeatures:
      - trigger: [hits, self, creature]
        effects: [{target: creature, effect: ["Inflict 1d6 flame damage"]}]
  good:
    name: Embers
    subfeatures:
      - trigger: [hits, self, creature]
        effects: [{target: creature, effect: ["Inflict 1d6 fire damage"]}]
  fix: >-
    Write one of the words that the rules list.
  limits: >-
    A word that a variable gives, and the name after `Take action`, are checked only on a creature. Any word may be a
    name or a class of roll, so there only a likely slip is reported, such as `slef`, or `target` for `creature`.

division-by-zero:
  severity: error
  summary: >-
    A formula divides by something that is always 0.
  why: >-
    Every token is worked out, even in a branch that is not taken, so the formula always fails.
  bad:
    name: Mend
    subfeatures:
      - trigger: [turnstart, self]
        effects: [{target: self, effect: ["Regain (MAXHP,0,/) hp"]}]
  good:
    name: Mend
    subfeatures:
      - trigger: [turnstart, self]
        effects: [{target: self, effect: ["Regain (MAXHP,10,/) hp"]}]
  fix: >-
    The divisor is the operand just before `/`. If it is a variable, see what the creature gives.
  limits: >-
    A divisor that is only sometimes 0 is not reported.

eager-store:
  severity: warning
  summary: >-
    A `store` stands in a branch of `ifelse`, or on the second side of `&` or `|`.
  why: >-
    Postfix works out every token before it chooses, so the value is stored even if the branch is not taken.
  bad:
    name: Grudge
    subfeatures:
      - trigger: [turnstart, self]
        effects: [{target: self, effect: ["Regain (BERSERK,NV1,1,+,NV1,store,NV1,ifelse) hp"]}]
  good:
    name: Grudge
    subfeatures:
      - trigger: [turnstart, self]
        effects: [{target: self, effect: ["Regain (BERSERK,NV1,1,+,NV1,ifelse,NV1,store) hp"]}]
  fix: >-
    Choose the value first and store the result, or use a `Set` effect with a condition.

unbound-variable:
  severity: error
  summary: >-
    A feature reads a variable, a gap of its text or a `creature` that nothing gives a value.
  why: >-
    A formula fails on a `V` that the creature does not give, and on a `creature` that its trigger does not bind. An
    `NV` that is never stored stays 0, and a gap stays in the text; those two are warnings.
  bad:
    game: dnd5e
    name: Bog Hound
    features:
      - variables: []
        feature:
          name: Mend
          subfeatures:
            - trigger: [turnstart, self]
              effects: [{target: self, effect: ["Regain V0 hp"]}]
  good:
    game: dnd5e
    name: Bog Hound
    features:
      - variables: [5]
        feature:
          name: Mend
          subfeatures:
            - trigger: [turnstart, self]
              effects: [{target: self, effect: ["Regain V0 hp"]}]
  fix: >-
    Give the variable, store it, or name `creature` in the trigger.
  limits: >-
    A `V` is checked only on a creature. An action binds `creature` to its target, `damaged` to whoever dealt the
    damage, and a passive effect on rolls or blows to the other party of each.

unused-variable:
  severity: note
  summary: >-
    A creature gives a variable that its feature does not read, or a feature stores one that it does not read.
  why: >-
    Variables count from V0, so one that is left over often means that the others are in the wrong places.
  bad:
    game: dnd5e
    name: Bog Hound
    features:
      - variables: [2, 5]
        feature:
          name: Mend
          subfeatures:
            - trigger: [turnstart, self]
              effects: [{target: self, effect: ["Regain V0 hp"]}]
  good:
    game: dnd5e
    name: Bog Hound
    features:
      - variables: [5]
        feature:
          name: Mend
          subfeatures:
            - trigger: [turnstart, self]
              effects: [{target: self, effect: ["Regain V0 hp"]}]
  fix: >-
    Remove it, or read it where it was meant.

trigger-cycle:
  severity: warning
  summary: >-
    A subfeature sets off its own trigger, directly or through others.
  why: >-
    The chain goes on until a creature dies, or until `play` stops it. Cycles are sought on one creature, and between
    two creatures that have the same features.
  bad:
    name: Barbs
    subfeatures:
      - trigger: [damaged, self]
        effects: [{target: creature, effect: ["Inflict 1d4 piercing damage"]}]
  good:
    name: Barbs
    subfeatures:
      - trigger: [hits, creature, self]
        effects: [{target: creature, effect: ["Inflict 1d4 piercing damage"]}]
  fix: >-
    Give one of the subfeatures a recharge, a narrower trigger, or a condition that the chain cannot meet.
  limits: >-
    A cycle is not reported if a subfeature on it has a recharge or destroys its holder, or if the solver proves that
    a condition cannot be met on the way, as when fire sets off cold. It is a note if its conditions read something
    that it changes. Cycles between creatures with different features are not sought.

under-construction:
  severity: note
  summary: >-
    A feature has an effect or a duration that the format names but does not define.
  why: >-
    It is read, and answers list it as not evaluated.
  bad:
    name: Fleet
    subfeatures:
      - trigger: [passive]
        effects: [{target: self, effect: ["Increase movement speed by 10"]}]
  good:
    name: Fleet
    subfeatures:
      - trigger: [passive]
        effects: [{target: self, effect: ["Set MOVESPEED = (MOVESPEED,10,+)"]}]
  fix: >-
    Say it with a defined effect or a trigger if you can, and otherwise apply it at the table.
