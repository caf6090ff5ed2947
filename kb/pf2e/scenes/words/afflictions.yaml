# Poisons, diseases and curses.

expose: "exposure to {0:words} for {1}"
cure: "{1:words} is removed from {0}"
affliction_lacks_dc: {text: "{0:words} states no DC, so the event must give `dc`", rule: "Player Core, Afflictions (p. 430)"}
immune_to_affliction: {text: "{0} is immune to {1:words}", rule: "Player Core, Immunity (p. 408)"}
already_afflicted: {text: "{0} already has {1:words}, and only a poison builds up", rule: "Player Core, Multiple Exposures (p. 430)"}
dead_past_affliction: "{0} is dead, and past catching anything"
resists_exposure: "{0} is unaffected by this exposure to {1:words}"
affliction_waits: {text: "{1:words} takes hold of {0} after an onset of {2}", rule: "Player Core, Onset (p. 430)"}
dose_builds_up: {text: "{1:words} will strike {0} at a later stage when its onset is over", rule: "Player Core, Multiple Exposures (p. 430)"}
is_at_stage: {text: "{0} is at stage {2} of {1:words}", rule: "Player Core, Stages (p. 430)"}
interval_is_over: "stage {2} of {1:words} is over, and {0} saves again"
virulence_holds: {text: "{0:words} is virulent, and eases only after a second success in a row", rule: "Player Core, Virulent Afflictions (p. 431)"}
stage_prose: "stage {1} of {0:words} also says “{2}”, which is not applied"
throws_off: "{0} recovers from {1:words}"
ran_its_course: {text: "{1:words} has run its course in {0}", rule: "Player Core, Maximum Duration (p. 430)"}
is_cured: "{0} is rid of {1:words}"
not_afflicted: {text: "{0} does not have {1:words}", rule: "Player Core, Removing Afflictions (p. 431)"}
