# Who sees whom in a question, and what that does to a roll.

# In the formulas below, V0 and V1 are the ranges of these senses of `self`.
senses: [truesight, darkvision]

# `self` sees `creature` unless one of these holds, and the two are farther apart than `pierced_within`.
veils:
  - {name: unconsciousness, when: "(UNCONSCIOUS)"}
  - {name: blindness, when: "(BLINDED)", pierced_within: "(BLINDSIGHT)"}
  - {name: invisibility, when: "(creature.INVISIBLE)", pierced_within: "(BLINDSIGHT,V0,max)"}
  - {name: darkness, when: "(creature.LIGHTING,darkness,==)", pierced_within: "(BLINDSIGHT,V0,max,V1,max)"}
  - name: magical darkness
    when: "(LIGHTING,magical-darkness,==,creature.LIGHTING,magical-darkness,==,|)"
    pierced_within: "(BLINDSIGHT,V0,max,V1,SEES_MAGICAL_DARKNESS,&,max)"

# The book's rules, as features of the roller. They are listed once something speaks of sight or of poor light.
poor_light: [dim-light, darkness, magical-darkness]
features:
  - name: Unseen attacker
    subfeatures:
      - {trigger: [attacks, self, creature], conditions: "(creature,self,sees,!)", effects: [{effect: [Grant advantage]}]}
  - name: Unseen target
    subfeatures:
      - {trigger: [attacks, self, creature], conditions: "(self,creature,sees,!)", effects: [{effect: [Impose disadvantage]}]}
  # Darkvision makes dim light bright, and darkness dim.
  - name: Poor light
    subfeatures:
      - trigger: [checkagainst, self, creature]
        conditions:
          - "(ROLL.SKILL,perception,==)"
          - "(ROLL.SENSE,sight,==)"
          - "(creature,darkness,lighting,creature,dim-light,lighting,self,creature,distance,V1,>,&,|)"
          - "(self,creature,distance,V0,>)"
        effects: [{effect: [Impose disadvantage]}]
