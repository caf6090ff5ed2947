% Casting: the form of the spell, its range and targets, its actions, and the ways to lose it once it is paid for.
%
% Reads    happens(spell_is_paid(Who, Spell, Rank)), cast_variant(Name), cast_actions(Number), aimed_at(Place, Who)
%          the answer to spell_forms(Who, Spell): form(Variant, Actions), unnamed(Variant)
%          the answer to spell(Who, Spell, Variant, Rank): the facts of impact.lp, and cost(Cost), actions_between(Least,
%          Most), takes(Seconds), range(Feet), touch, most_targets(N), needs_target, sustained, duration(Duration)
%          area_at(Corner), area_toward(Square), counteracting(Name)
% Derives  impact(Fact), measures(One, Other)

#include "../../../scenes/grid/distance.lp".
#include "../../../../kb/pf2e/scenes/magic.lp".

%%% Which form

asks(spell_forms(Who, Spell)) :- happens(spell_is_paid(Who, Spell, _)).
spell_form(Variant, Actions) :-
    happens(spell_is_paid(Who, Spell, _)), answer(spell_forms(Who, Spell), form(Variant, Actions)).
form_fits(Variant) :- happens(spell_is_paid(_, _, _)), spell_form(Variant, _), cast_variant(Variant).
form_fits(Variant) :-
    happens(spell_is_paid(_, _, _)), spell_form(Variant, Actions), not cast_variant(_),
    Actions = Asked : cast_actions(Asked).
% Where that leaves a choice, the target's nature settles it, or else the one variant that has no name of its own.
asks(has_option(Target, "self:negative-healing")) :-
    happens(spell_is_paid(_, _, _)), not cast_variant(_), form_fits(Variant), form_suits(Variant, _),
    aimed_at(1, Target).
form_is_unsuited(Variant) :-
    happens(spell_is_paid(_, _, _)), form_suits(Variant, Wanted), answer(has_option(_, _), Answer), Answer != Wanted.
form_is_unsuited(Variant) :-
    happens(spell_is_paid(Who, Spell, _)), form_fits(Variant), form_fits(Plain), Plain != Variant,
    answer(spell_forms(Who, Spell), unnamed(Plain)).
form_is_open(Variant) :- happens(spell_is_paid(_, _, _)), form_fits(Variant), not form_is_unsuited(Variant).
form_used(Variant) :- happens(spell_is_paid(_, _, _)), form_is_open(Variant), Other = Variant : form_is_open(Other).
form_used("") :-
    happens(spell_is_paid(Who, Spell, _)), answered(spell_forms(Who, Spell)), not spell_form(_, _), not cast_variant(_).
breaks(spell_needs_form(Spell, Forms)) :-
    happens(spell_is_paid(Who, Spell, _)), answer(spell_forms(Who, Spell), all(Forms)), not form_used(_).

asks(spell(Who, Spell, Variant, Rank)) :- happens(spell_is_paid(Who, Spell, Rank)), form_used(Variant).
spell_is(Fact) :- happens(spell_is_paid(_, _, _)), answer(spell(_, _, _, _), Fact).
marks(impact(Fact)) :- happens(spell_is_paid(_, _, _)), spell_is(Fact).
marks(impact(name(Spell); rank(Rank); level(2 * Rank); spell(Casting))) :-
    happens(spell_is_paid(_, Spell, Rank)), step_number(Casting).
marks(impact(lasts(Duration))) :-
    happens(spell_is_paid(_, _, _)), spell_is(duration(Duration)), not spell_is(sustained).
marks(impact(lasts(forever))) :- happens(spell_is_paid(_, _, _)), not spell_is(duration(_)).
marks(impact(lasts(forever))) :- happens(spell_is_paid(_, _, _)), spell_is(sustained).

%%% Range and targets

measures(Who, Target) :-
    happens(spell_is_paid(Who, _, _)), aimed_at(_, Target), Target != Who, not spell_is(area(_, _)).
breaks(spell_out_of_range(Target, Feet, Spell, Range)) :-
    happens(spell_is_paid(Who, Spell, _)), spell_is(range(Range)), aimed_at(_, Target), distance(Who, Target, Feet),
    Feet > Range.
breaks(spell_out_of_touch(Target, Who, Spell)) :-
    happens(spell_is_paid(Who, Spell, _)), spell_is(touch), reach(Who, Reach), reach_distance(Who, Target, Feet),
    Feet > Reach, Feet > 5.
% The corner that a burst is centred on is as far away as the nearest of the four squares around it.
around_corner((Column - 1..Column, Row - 1..Row)) :-
    happens(spell_is_paid(_, _, _)), area_at((Column, Row)), spell_is(range(_)).
measures(Who, Square) :- happens(spell_is_paid(Who, _, _)), around_corner(Square).
breaks(spell_out_of_range(Corner, Feet, Spell, Range)) :-
    happens(spell_is_paid(Who, Spell, _)), spell_is(range(Range)), area_at(Corner), around_corner(Square),
    distance(Who, Square, Feet),
    Feet > Range, Feet <= Other : distance(Who, _, Other).
breaks(spell_too_many_targets(Spell, Most)) :-
    happens(spell_is_paid(_, Spell, _)), spell_is(most_targets(Most)), aimed_at(Most + 1, _).
breaks(spell_needs_target(Spell)) :-
    happens(spell_is_paid(_, Spell, _)), spell_is(needs_target), not aimed_at(_, _), not counteracting(_).
breaks(spell_has_no_area(Spell)) :- happens(spell_is_paid(_, Spell, _)), spell_is_placed, not spell_is(area(_, _)).
spell_is_placed :- happens(spell_is_paid(_, _, _)), area_at(_).
spell_is_placed :- happens(spell_is_paid(_, _, _)), area_toward(_).

%%% Its actions

spell_cost(Cost) :- happens(spell_is_paid(_, _, _)), spell_is(cost(Cost)).
spell_cost(actions(Number)) :-
    happens(spell_is_paid(_, _, _)), spell_is(actions_between(Least, Most)), cast_actions(Number), Least <= Number,
    Number <= Most.
breaks(spell_needs_actions(Spell, Least, Most)) :-
    happens(spell_is_paid(_, Spell, _)), spell_is(actions_between(Least, Most)), not spell_cost(_).
breaks(spell_other_actions(Spell, Number)) :-
    happens(spell_is_paid(_, Spell, _)), cast_actions(Number), spell_is(cost(Cost)), Cost != actions(Number).
breaks(spell_too_long(Spell)) :- happens(spell_is_paid(_, Spell, _)), spell_is(takes(_)), in_encounter.
spell_cost(free) :- happens(spell_is_paid(_, _, _)), spell_is(takes(_)).

marks(has_own_trigger) :- happens(spell_is_paid(_, _, _)), spell_is(cost(free)).
marks(action_trait(Who, "cast-a-spell", Trait)) :- happens(spell_is_paid(Who, _, _)), spell_is(trait(Trait)).
then(1, acts(Who, "cast-a-spell", Cost, spell_is_spoken(Who, Casting))) :-
    happens(spell_is_paid(Who, _, _)), spell_cost(Cost), step_number(Casting).

%%% Whether it comes off

then(1, passes(Seconds)) :- happens(spell_is_spoken(_, _)), impact(takes(Seconds)).
tells(1, casts_stupefied(Who)) :- happens(spell_is_spoken(Who, _)), condition(Who, "stupefied", _).
then(2, check(Who, "flat", dc(Base + Value), spell_is_steadied(Who, Casting))) :-
    happens(spell_is_spoken(Who, Casting)), condition(Who, "stupefied", Value), stupefied_flat_dc(Base).
then(2, spell_works(Who, Casting)) :- happens(spell_is_spoken(Who, Casting)), not condition(Who, "stupefied", _).

spell_is_steady :-
    happens(spell_is_steadied(Who, Casting)), degree(spell_is_steadied(Who, Casting), ("success"; "critical-success")).
then(1, spell_works(Who, Casting)) :- happens(spell_is_steadied(Who, Casting)), spell_is_steady.
tells(1, spell_is_lost(Spell)) :- happens(spell_is_steadied(_, _)), not spell_is_steady, impact(name(Spell)).

tells(1, spell_takes_effect(Spell, Rank)) :- happens(spell_works(_, _)), impact(name(Spell)), impact(rank(Rank)).
then(1, impact_spreads(Who)) :- happens(spell_works(Who, _)), not counteracting(_).
