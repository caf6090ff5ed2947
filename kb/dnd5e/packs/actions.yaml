# Traits that give an action, or act on those nearby. The wording and the encodings are ours.
- name: Spellcasting
  text: The spell save DC of the {NAME} rests on its {V0} modifier. It has {V1} spell slots.
  omits: what its spells do
  subfeatures:
    - trigger: [passive]
      effects: [{effect: ['Set SPELLDC = (8,PROF,+,V0,str,==,STR,V0,dex,==,DEX,V0,con,==,CON,V0,int,==,INT,V0,wis,==,WIS,CHA,ifelse,ifelse,ifelse,ifelse,ifelse,+)']}]
    - trigger: [passive]
      conditions: [(V1)]
      effects: [{effect: ['Set SPELLSLOTS = (SPELLSLOTS,V1,+)']}]

- name: Nimble Escape
  text: Disengaging or hiding costs the {NAME} only a bonus action.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set DISENGAGE = 1]}
        - {effect: [Set HIDE = 1]}

- name: Cunning Action
  text: Dashing, disengaging or hiding costs the {NAME} only a bonus action.
  subfeatures:
    - trigger: [passive]
      effects:
        - {effect: [Set DASH = 1]}
        - {effect: [Set DISENGAGE = 1]}
        - {effect: [Set HIDE = 1]}

- name: Shadow Stealth
  text: Out of bright light, hiding costs the {NAME} only a bonus action, and its Stealth is +{V0}.
  subfeatures:
    - trigger: [passive]
      conditions: ['(LIGHTING,dim-light,==,LIGHTING,darkness,==,|,LIGHTING,magical-darkness,==,|)']
      effects:
        - {effect: [Set HIDE = 1]}
        - {effect: [Set STEALTH = V0]}

- name: Aggressive
  text: For a bonus action, the {NAME} closes on a foe in sight, as far as its speed allows.
  subfeatures:
    - trigger: [bonus]
      effects: [{condition: ['(creature,self,hostile)', '(self,creature,sees)'], effect: [Move up to (MOVESPEED) ft toward creature]}]

- name: Shapechanger
  text: An action takes the {NAME} out of its true form, or back.
  omits: which form it takes, and what that changes
  subfeatures:
    - trigger: [action]
      effects: [{effect: ['Set FORM_STATE = (FORM_STATE,!)']}]

- name: Stench
  text: Starting a turn within {V0} feet of the {NAME} means a DC {V1} Constitution save, or a round of being poisoned.
  omits: the immunity that a success gives
  subfeatures:
    - trigger: [turnstart, creature]
      conditions: ['(self,creature,distance,V0,<=)', '(creature,self,==,!)']
      effects:
        - {target: creature, effect: [Resist the rest on a dc V1 con save]}
        - {target: creature, effect: [Set POISONED = (self)], duration: [turnstart, creature]}

- name: Fear Aura
  text: A foe that starts a turn within {V0} feet of the {NAME}, while that can act, makes a DC {V1} Wisdom save or is frightened for a round.
  omits: the immunity that a success gives
  subfeatures:
    - trigger: [turnstart, creature]
      conditions: ['(self,creature,distance,V0,<=)', '(creature,self,==,!)', '(creature,self,hostile)', '(INCAPACITATED,!)']
      effects:
        - {target: creature, effect: [Resist the rest on a dc V1 wis save]}
        - {target: creature, effect: [Set FRIGHTENED = (self)], duration: [turnstart, creature]}

- name: Reactive Heads
  text: The {NAME} has a reaction for each head.
  omits: that the extra ones serve only for opportunity attacks
  subfeatures:
    - trigger: [passive]
      effects: [{effect: [Set REACTIONS = (HEADS)]}]
