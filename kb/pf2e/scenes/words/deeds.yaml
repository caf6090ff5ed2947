# Aid, Escape, Interact, Release, and skill actions against a creature.

prepares_aid: "{0} prepares to Aid {1}"
aid_ready: "{0} can Aid {1} as a reaction, until its own next turn"
aids: "{0} Aids {1} with {2:words}"
aid_given: {text: "{0} gets a {1:+} circumstance modifier to the check", rule: &aid "Player Core, Aid (p. 416)"}
aid_wasted: "it makes no difference to {0}"
aid_unprepared: {text: "{0} has not prepared to help {1}", rule: *aid}
cannot_aid_itself: {text: "{0} can Aid only an ally", rule: *aid}

interacts: "{0} Interacts"
releases_item: "{0} Releases the {1:words}"
lets_go: "{0} Releases {1}"
gear_held: "{0} holds the {1:words} in {2:hand}"
gear_stowed: "{0} puts the {1:words} away"
gear_dropped: "{0} drops the {1:words}"
no_such_gear: {text: "{0} has no gear called “{1}”", rule: &interact "Player Core, Interact (p. 416)"}
gear_is_dropped: {text: "the {0:words} is on the ground, and has to be picked up", rule: *interact}
gear_not_dropped: {text: "the {0:words} is not on the ground", rule: *interact}
gear_already_held: {text: "{0} is already holding the {1:words}", rule: *interact}
gear_not_held: {text: "{0} is not holding the {1:words}", rule: &wielding "Player Core, Wielding Items"}
too_few_hands: {text: "this takes {1:hand}, and {0} has {2} free", rule: *wielding}
gear_in_one_hand: {text: "{0} has only one hand on the {1:words}", rule: &release "Player Core, Release (p. 417)"}
not_holding: {text: "{0} has no hold on {1}", rule: *release}

escapes: "{0} tries to Escape"
escape_may_stride: "{0} may Stride up to {1} feet as part of it"
escape_fumbled: "{0} cannot try again until its next turn"
escape_needless: {text: "nothing of that kind grabs, immobilizes or restrains {0}", rule: &escape "Player Core, Escape (p. 416)"}
escape_unclear: {text: "more than one thing holds {0}; choose one with `from`", rule: *escape}
escape_too_soon: {text: "{0} critically failed to Escape, and must wait for its next turn", rule: *escape}
escape_has_no_dc: {text: "no creature imposes the condition, so the event needs a `dc` or a `from`", rule: *escape}
escape_has_no_check: {text: "{0} has no check to Escape with", rule: *escape}

skill_action: "{0} tries to {1:words} {2}"
senses_motive: "{0} tries to Sense the Motive of {1}"
deed_on_itself: {text: "{0} cannot {1:words} itself", rule: &skills "Player Core, Skill Actions"}
deed_on_the_dead: {text: "{0} is dead", rule: *skills}
deed_passes_through: {text: "{0} is {1}, so there is nothing solid to {2:words}", rule: "Player Core, the incorporeal trait"}
deed_untrained: {text: "to {1:words}, {0} must be trained in {2}", rule: *skills}
deed_too_large: {text: "{0} is too big to {1:words}: the limit is {2:size} larger", rule: *skills}
deed_needs_hand: {text: "to {1:words}, {0} needs a free hand, or a `weapon` with that trait", rule: *skills}
deed_weapon_unfit: {text: "it has no “{0}” with the {1} trait", rule: "Player Core, Weapon Traits"}
deed_too_far: {text: "{0} is {1} feet away, and this reaches {2}", rule: *skills}
deed_too_soon: {text: "nothing happens: {0} is immune for now to {1}’s attempts to {2:words} it", rule: *skills}
deed_cannot_affect: {text: "nothing happens: {0} is {1}, and this is a {2} effect", rule: "Player Core, Immunity (p. 408)"}
deed_learns: "of {1}, {0} learns {2}"
deed_shifted_back: "{0} may move {1} up to {2} feet"
deed_passes: "{0} gets through {1}’s space, which costs {2} feet more"
deed_is_blocked: "{1} stops {0}, who triggers reactions as if it had left its square"
motive_plain: its true intentions, and any mental magic on it
motive_glimpsed: whether it is behaving normally
motive_as_shown: only what it wants to show
motive_mistaken: something false about its intentions

hold_broken: "{0} loses its hold on {1}"
grip_loosened: "{0}’s grasp on the {1:words} is weak: −{2} to attack with it and +{2} to Disarm it, until it changes its grip"
guard_open_once: "{0} is off-guard to {1}’s next melee attack this turn"
guard_open: "{0} is off-guard to {1}’s melee attacks until the end of {2}’s next turn"
guard_exploited: "{0} is off-guard to {1}, after the Feint"
