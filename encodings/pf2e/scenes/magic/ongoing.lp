% Ongoing spells: how long they last, Sustain and Dismiss, and what ends with them.
%
% Reads    happens(spell_settles(Casting)), impact(Fact), spell_gave(Casting, Who, Slug)
%          happens(sustain(Who, Spell)), happens(dismiss(Who, Spell)), happens(spell_ends(Casting, Sentence))
% Derives  ongoing_spell(Casting, Caster, Spell, Rank), spell_quality(Casting, Quality)     sustained, dismissible or timed
%          spell_renewed(Casting)                                                      it outlasts the end of this turn

#include "../../../../kb/pf2e/scenes/magic.lp".

%%% It begins

marks(spell_caster(Who)) :- happens(spell_works(Who, _)).
spell_limit(Duration) :- happens(spell_settles(_)), impact(duration(Duration)).
spell_limit(seconds(Seconds)) :-
    happens(spell_settles(_)), impact(sustained), not impact(duration(_)), longest_sustained(Seconds).
spell_goes_on :- happens(spell_settles(_)), spell_limit(_).
spell_goes_on :- happens(spell_settles(Casting)), spell_gave(Casting, Who, Slug), effect(Who, Slug, _, _).
ends(spell_gave(Casting, Who, Slug)) :-
    happens(spell_settles(Casting)), spell_gave(Casting, Who, Slug), not effect(Who, Slug, _, _).

starts(ongoing_spell(Casting, Who, Spell, Rank)) :-
    happens(spell_settles(Casting)), spell_goes_on, spell_caster(Who), impact(name(Spell)), impact(rank(Rank)).
starts(spell_quality(Casting, Quality)) :-
    happens(spell_settles(Casting)), spell_goes_on, impact(Quality),
    Quality = (sustained; rewards_sustain; dismissible; daily).
starts(spell_quality(Casting, dc(Statistic))) :-
    happens(spell_settles(Casting)), spell_goes_on, impact(against(dc_of(_, Statistic))).
starts(spell_quality(Casting, timed)) :- happens(spell_settles(Casting)), spell_limit(_).
starts(spell_renewed(Casting)) :- happens(spell_settles(Casting)), impact(sustained), spell_caster(Who), turn_of(Who).
tells(1, must_be_sustained(Who, Spell)) :-
    happens(spell_settles(_)), impact(sustained), spell_caster(Who), impact(name(Spell)).
then(1, lasts(spell_of(Casting), Who, Duration)) :-
    happens(spell_settles(Casting)), spell_limit(Duration), Duration != forever, spell_caster(Who).

%%% Sustain and Dismiss. Of two castings of one spell, Sustain takes one that needs it, and Dismiss the later

own_casting(Casting) :- happens(sustain(Who, Spell)), ongoing_spell(Casting, Who, Spell, _).
own_casting(Casting) :- happens(dismiss(Who, Spell)), ongoing_spell(Casting, Who, Spell, _).
casting_order(Casting, (0, Casting)) :- own_casting(Casting), spell_renewed(Casting).
casting_order(Casting, (1, Casting)) :- own_casting(Casting), not spell_renewed(Casting).
casting_meant(Casting) :- casting_order(Casting, Order), Order >= Other : casting_order(_, Other).

breaks(no_such_ongoing_spell(Who, Spell)) :- happens(sustain(Who, Spell)), not own_casting(_).
doubts(sustain_benefit(Spell)) :-
    happens(spell_is_sustained(Casting)), ongoing_spell(Casting, _, Spell, _), spell_quality(Casting, rewards_sustain).
breaks(not_sustainable(Spell)) :-
    happens(sustain(_, Spell)), casting_meant(Casting), not spell_quality(Casting, sustained),
    not spell_quality(Casting, rewards_sustain).
marks(action_trait(Who, "sustain", "concentrate")) :- happens(sustain(Who, _)).
then(1, acts(Who, "sustain", actions(1), spell_is_sustained(Casting))) :-
    happens(sustain(Who, _)), casting_meant(Casting).
then(2, sustain_is_over(Casting)) :- happens(sustain(_, _)), casting_meant(Casting).

marks(sustain_came_off(Casting)) :- happens(spell_is_sustained(Casting)).
starts(spell_renewed(Casting)) :- happens(spell_is_sustained(Casting)), spell_quality(Casting, sustained), in_encounter.
tells(1, spell_is_extended(Spell, Who)) :-
    happens(spell_is_sustained(Casting)), spell_quality(Casting, sustained), ongoing_spell(Casting, Who, Spell, _).
then(1, spell_ends(Casting, sustain_disrupted(Spell))) :-
    happens(sustain_is_over(Casting)), not sustain_came_off(Casting), ongoing_spell(Casting, _, Spell, _).

breaks(no_such_ongoing_spell(Who, Spell)) :- happens(dismiss(Who, Spell)), not own_casting(_).
breaks(not_dismissible(Spell)) :-
    happens(dismiss(_, Spell)), casting_meant(Casting), not spell_quality(Casting, dismissible).
marks(action_trait(Who, "dismiss", "concentrate")) :- happens(dismiss(Who, _)).
then(1, acts(Who, "dismiss", actions(1), spell_ends(Casting, spell_is_over(Who, Spell)))) :-
    happens(dismiss(Who, Spell)), casting_meant(Casting).

%%% It ends

ends(spell_renewed(Casting)) :- happens(turn_ends(Who)), ongoing_spell(Casting, Who, _, _), spell_renewed(Casting).
ends(spell_renewed(Casting)) :- happens(resumed_turn_ends(Who)), ongoing_spell(Casting, Who, _, _).
then(10, spell_ends(Casting, spell_lapses(Who, Spell))) :-
    happens(turn_ends(Who)), ongoing_spell(Casting, Who, Spell, _), spell_quality(Casting, sustained),
    not spell_renewed(Casting).
then(1, spell_ends(Casting, spell_is_over(Who, Spell))) :-
    happens(expires(spell_of(Casting))), ongoing_spell(Casting, Who, Spell, _).
then(90, spell_ends(Casting, spell_lapses(Who, Spell))) :-
    happens(dies(Who)), ongoing_spell(Casting, Who, Spell, _), spell_quality(Casting, sustained).
then(1, spell_ends(Casting, spell_is_over(Who, Spell))) :-
    happens(prepares(Who)), ongoing_spell(Casting, Who, Spell, _), spell_quality(Casting, daily).

tells(1, Sentence) :- happens(spell_ends(Casting, Sentence)), ongoing_spell(Casting, _, _, _).
then(1, loses_from(Who, Slug, Caster)) :-
    happens(spell_ends(Casting, _)), ongoing_spell(Casting, Caster, _, _), spell_gave(Casting, Who, Slug),
    Other = Casting : spell_gave(Other, Who, Slug), ongoing_spell(Other, Caster, _, _).
spell_is_forgotten(Casting) :- happens(spell_ends(Casting, _)).
ends(spell_gave(Casting, Who, Slug)) :- happens(spell_ends(Casting, _)), spell_gave(Casting, Who, Slug).

% A spell that has no time of its own is over with the last thing that it gave.
gift_is_gone(Casting, Who, Slug) :-
    happens(lost(Who, Slug)), spell_gave(Casting, Who, Slug), not effect(Who, Slug, _, _).
ends(spell_gave(Casting, Who, Slug)) :- happens(lost(_, _)), gift_is_gone(Casting, Who, Slug).
spell_is_forgotten(Casting) :-
    happens(lost(_, _)), gift_is_gone(Casting, _, _), not spell_quality(Casting, timed),
    gift_is_gone(Casting, Who, Slug) : spell_gave(Casting, Who, Slug).

ends(ongoing_spell(Casting, Who, Spell, Rank); spell_renewed(Casting)) :-
    spell_is_forgotten(Casting), ongoing_spell(Casting, Who, Spell, Rank).
ends(spell_quality(Casting, Quality)) :- spell_is_forgotten(Casting), spell_quality(Casting, Quality).
