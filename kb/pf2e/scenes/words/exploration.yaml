# Travel, exploration activities and rest.

travel: "travel by {0}"
so_many_feet: "{0} feet"
so_many_miles: "{0:mile}"
miles_and_tenths: "{0}.{1} miles"
travels_by_activity: "{0} moves at a Speed of {2} feet, for {1:words}"
sets_the_pace: "{0} sets the pace"
way_is_covered: {text: "{0} in {1}, at {2} feet a minute", rule: "Player Core, Travel Speed (p. 438)"}
finds_too_late: "at over {1} feet a minute, {0} may find things only when the party is upon them"
may_overlook: "at over {1} feet a minute, {0} may overlook things"
not_in_an_encounter: {text: "this takes too long for an encounter; end the encounter first", rule: "Player Core, Exploration Mode (p. 438)"}
unable_to_explore: {text: "{0} is {1}", rule: "Player Core, Exploration Mode (p. 438)"}
no_speed_to_travel: {text: "{0} has no {1} Speed", rule: "Player Core, Travel Speed (p. 438)"}
too_tired_to_explore: {text: "{0} is fatigued, and cannot {1:words} while travelling", rule: "Player Core, Fatigued"}
hustles_too_long: {text: "{0} can Hustle for only {1:minute}", rule: "Player Core, Hustle (p. 438)"}

explore: "{0}’s exploration activity is {1:words}"
follows_itself: {text: "{0} needs another creature to follow", rule: "Player Core, Follow the Expert (p. 438)"}
no_expert: {text: "{0} is not an expert in {1:words}", rule: "Player Core, Follow the Expert (p. 438)"}
follows_for_bonus: "{0} follows {1}, and has its level and {3:+} on {2:words} checks"
avoids_notice_as: {text: "{0} begins {1} to {2}, whose Perception DC is {3}", rule: "Player Core, Avoid Notice (p. 438)"}
nothing_to_defend_with: {text: "{0} holds no shield", rule: "Player Core, Defend (p. 438)"}
spell_not_repeatable:
  text: "{0} cannot cast {1:words} at will in two actions or fewer"
  rule: "Player Core, Repeat a Spell (p. 439)"

rest: "a night’s rest for {0}"
long_term_rest: "{1:day} of full rest for {0}"
prepare: "daily preparations by {0}"
refocus: "ten minutes to Refocus for {0}"
rest_heals: {text: "rest is worth {1} × {2} Hit Points to {0}", rule: "Player Core, Rest and Daily Preparations (p. 439)"}
slept_in_armor: "{0} slept badly, in armor"
awake_too_long: {text: "{0} has gone more than 16 hours without rest", rule: "Player Core, Rest and Daily Preparations (p. 439)"}
rested_too_lately:
  text: "{0} can rest only once in 24 hours, and has {1:minute} to wait"
  rule: "Player Core, Rest and Daily Preparations (p. 439)"
prepares_unrested: {text: "{0} needs a rest before each day’s preparations", rule: "Player Core, Rest and Daily Preparations (p. 439)"}
has_prepared: "{0} regains all spells, Focus Points and daily uses"
has_refocused: "{0} now has {1:Focus Point}"
focus_is_full: "{0} already has every Focus Point"
no_focus_pool: {text: "{0} has no focus pool", rule: "Player Core, Focus Spells"}
cannot_prepare: {text: "{0} has no {1:words} to prepare at rank {2}", rule: "Player Core, Rest and Daily Preparations (p. 439)"}
too_few_slots: {text: "{0} has {1:slot} of rank {2}", rule: "Player Core, Rest and Daily Preparations (p. 439)"}
