# Actions, contests, opportunity attacks and spells. `kb/scenes/core.yaml` explains the format.

takes_action: "{0} takes the {1} action"
helps: "{0} helps {1} against {2}"
touch: "{0} touches {1}"
gains_movement: "{0} gains movement equal to its speed"
moves_safely: "{0} provokes no opportunity attacks for the rest of the turn"
is_hard_to_hit: "{0} is dodging until its next turn starts"
stands_ready: "{0} may act as a reaction, until its next turn starts"
opens_guard: "the next attack of {0} on {1} has advantage"
not_a_bonus_action: {text: "nothing lets {0} {1} as a bonus action", rule: "SRD 5.1, Bonus Actions"}
not_beside: {text: "{0} is {1} feet away, and must be within 5", rule: "SRD 5.1, Actions in Combat"}

searches: "{0} searches for {1}"
hides_from: "{0} is hidden from {1}, whose passive Perception is {2}"
notices: "{0} notices {1}, with a passive Perception of {2}"
sees_clearly: "{0} sees {1} clearly"
is_hidden_no_more: "{0} gives its position away"
may_be_revealed: "whether moving or casting gives the hidden {0} away: it is taken to stay hidden"
has_found: "{0} finds {1}"
in_plain_sight: {text: "every foe sees {0} clearly; `cover: true` gives it something to hide behind", rule: "SRD 5.1, Hiding"}
nothing_to_find: {text: "{1} is not hidden from {0}", rule: "SRD 5.1, Hiding"}

grapples: "{0} grapples {1}"
shoves: "{0} shoves {1}"
escapes: "{0} tries to escape"
wins_contest: "{0} wins the contest, {1} to {2}"
holds_its_ground: "{0} is not beaten, with {1} against {2}"
cannot_resist: "{0} is incapacitated, and cannot resist"
beyond_its_grasp: {text: "{0} is {1} feet away, beyond a reach of {2}", rule: "SRD 5.1, Grappling"}
too_large: {text: "{0} is more than one size larger than {1}", rule: "SRD 5.1, Grappling"}
only_creatures_wrestle: {text: "{0} is not a creature", rule: "SRD 5.1, Grappling"}
cannot_be_so: {text: "{0} is immune to being {1:lower}", rule: "SRD 5.1, Conditions"}
not_grappled: {text: "{0} is not grappled", rule: "SRD 5.1, Grappling"}
escape_needs_dc: {text: "no creature holds {0}, so the escape needs a `dc`", rule: "SRD 5.1, Grappling"}

opportunity_attack: "{0} makes an opportunity attack"
provokes_nothing: "{0} gets no opportunity attack: {1}"
has_disengaged: "{0} has disengaged"
never_provokes: "{0} provokes none"
not_hostile: "{0} is not hostile to {1}"
reach_not_judged: "{0} has no position, so it is taken to leave the reach of {1}"
nobody_leaves_reach: {text: "nobody is leaving the reach of {0}", rule: "SRD 5.1, Opportunity Attacks"}

casts: "{0} casts {1:words}"
spell_is_ended: "{1:words} is ended on {0}"
slots_left: "{0} has {1:spell slot} left"
is_under_spell: "{0} is under {1:words}"
spell_wears_off: "{0} is no longer under {1:words}"
beyond_spell: {text: "{0} is {1} feet away, and the spell's range is {2}", rule: "SRD 5.1, Casting a Spell"}
no_spell_slot: {text: "{0} has no spell slot left; an innate spell has `slot: false`", rule: "SRD 5.1, Spell Slots"}
no_spell_dc: {text: "{0} has no SPELLDC, so the spell needs a `dc`", rule: "SRD 5.1, Casting a Spell"}
not_under_spell: {text: "{0} is not under {1:words}", rule: "SRD 5.1, Duration"}
one_spell_too_many:
  text: "in a turn with a spell as a bonus action, {0} can cast no other but a cantrip that takes an action"
  rule: "SRD 5.1, Casting Time"
slots_are_pooled: "the levels of the spell slots of {0}: they are counted as one pool"
is_concentrating: "{0} concentrates on {1:words}"
stops_concentrating: "{0} stops concentrating on {1:words}"
