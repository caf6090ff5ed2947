# Spells, saves and counteracting.

so_many_days: "{0:day}"
so_many_hours: "{0:hour}"
so_many_minutes: "{0:minute}"
so_many_rounds: "{0:round}"
so_many_seconds: "{0:second}"

cast: "{0} casts {1:words}"
focus_points: a Focus Point
innate_uses: "a use of {0:words}"
prepared_copies: "{0:words}, prepared at rank {1}"
spell_slots: "a slot of rank {0} from {1}"
spends_on_spell: "{0} spends {1}, with {2} left"
spell_takes_effect: "{0:words} takes effect at rank {1}"
casts_stupefied: {text: "{0} is stupefied, and may lose the spell", rule: "Player Core, Stupefied"}
spell_is_lost: "{0:words} is disrupted, and its cost stays spent"
preparation_unknown: "the file does not say what {0} has prepared, so it may cast any spell in its list"
signatures_unknown: "the file does not say which signature spells {0} has, so it may heighten any spell in its repertoire"
slots_unknown: "the file gives {0} no spell slots, so they are not counted"
spell_unknown: {text: "{0} has no spell called “{1}”", rule: "Player Core, Casting Spells"}
spell_unprepared: {text: "{0} has {1:words}, but has not prepared it or has no slot for it", rule: "Player Core, Spell Slots"}
spell_not_at_rank: {text: "{0} has no way to cast {1:words} at rank {2}", rule: "Player Core, Heightened Spells"}
spell_spent: {text: "{0} has nothing left to cast {1:words} with", rule: "Player Core, Spell Slots"}
spell_needs_form:
  text: "the event must name one of the variants of {0:words} as `variant`; it has {1}"
  rule: "Player Core, Casting Spells"
spell_needs_actions:
  text: "{0:words} takes {1} to {2} actions; give the number as `actions`"
  rule: "Player Core, Casting Spells"
spell_other_actions: {text: "{0:words} is not cast with {1:action}", rule: "Player Core, Casting Spells"}
spell_too_long: {text: "{0:words} takes too long to cast in an encounter", rule: "Player Core, Casting Spells"}
spell_out_of_range: {text: "{0} is {1} feet away, and the range of {2:words} is {3} feet", rule: "Player Core, Range and Reach (p. 426)"}
spell_out_of_touch: {text: "{0} is too far for {1} to touch with {2:words}", rule: "Player Core, Range and Reach (p. 426)"}
spell_too_many_targets: {text: "{0:words} has at most {1:target}", rule: "Player Core, Targets (p. 426)"}
spell_needs_target: {text: "{0:words} needs a `target`", rule: "Player Core, Targets (p. 426)"}
spell_has_no_area: {text: "{0:words} has no area to place", rule: "Player Core, Area (p. 428)"}

save: "{1:words} calls for a save"
ability_unknown: {text: "{0} has no ability called “{1}”", rule: "Player Core, Effects (p. 426)"}
save_needs: {text: "the ability’s text does not give its {0}, so the event must", rule: "Player Core, Saving Throws (p. 404)"}
limit_not_counted: "the text of {0:words} limits how often it is used, which is not judged"
outside_the_area: {text: "{0} is not in the area", rule: "Player Core, Area (p. 428)"}
impact_unplaced: "the {1}-foot {2} of {0:words} reaches nobody; place it with `at` or `toward`, or list who is in it as `target`"
immune_to_impact: {text: "{0} is immune to {1:words} effects, and is unaffected", rule: "Player Core, Immunity (p. 408)"}
not_healed_by: "{1} energy does not heal {0}"
degree_left_to_text: "only the text of {0:words} says what a {1:words} does; state it under `{1}`"
more_in_text: "the text of {0:words} may do more than was applied"
incapacitation_needs_level: "incapacitation is left out, since the effect has no `level`"

sustain: "{0} Sustains {1:words}"
dismiss: "{0} Dismisses {1:words}"
must_be_sustained: "{1:words} lasts while {0} Sustains it"
spell_is_extended: "{0:words} lasts until the end of {1}’s next turn"
sustain_benefit: "what Sustaining {0:words} does besides extending it is left to its text"
sustain_disrupted: {text: "{0:words} ends, since the Sustain was disrupted", rule: "Player Core, Sustain (p. 419)"}
spell_lapses: {text: "{1:words} ends, since {0} has not Sustained it", rule: "Player Core, Sustain (p. 419)"}
spell_is_over: "{0}’s {1:words} ends"
no_such_ongoing_spell: {text: "{0} has no {1:words} in effect", rule: "Player Core, Sustain (p. 419)"}
not_sustainable: {text: "{0:words} is not a spell that can be Sustained", rule: "Player Core, Sustain (p. 419)"}
not_dismissible: {text: "{0:words} does not say that it can be Dismissed", rule: "Player Core, Dismiss (p. 419)"}

counteract: "{0} tries to counteract {2:words} on {1}"
counteracted: {text: "{0:words}, of rank {1}, is counteracted by an effect of rank {2}", rule: "Player Core, Counteracting (p. 431)"}
not_counteracted: {text: "{0:words}, of rank {1}, withstands an effect of rank {2}", rule: "Player Core, Counteracting (p. 431)"}
nothing_to_counteract: {text: "{0} is not under {1:words}; for what the scene does not hold, give `dc` and `target-rank`", rule: "Player Core, Counteracting (p. 431)"}
counteract_needs: {text: "the scene does not know the `{1}` of {0:words}, so the event must give it", rule: "Player Core, Counteracting (p. 431)"}
spell_does_not_counteract: {text: "{0:words} does not counteract anything", rule: "Player Core, Counteracting (p. 431)"}
