% Impact: whom a spell, a breath or a trap reaches, and the check that each of them faces.
%
% Reads    happens(impact_spreads(Source))
%          impact(Fact)     name(N), trait(T), level(N), rank(N), area(Shape, Feet), save(Statistic), basic, against(Difficulty),
%                           attack(Statistic), defense(Statistic), damage(Statistic), harm(Type, Number, Faces, Flat),
%                           kind(K), damage_type(T), effect(Slug), lasts(Duration), spell(Impact)
%          aimed_at(Place, Who), area_at(Corner), area_toward(Square)
% Derives  impact_touches(Impact, Who), impact_mends(Impact, Who), and the degree of impact_check(Impact, Who)

#include "../../../../kb/pf2e/scenes/magic.lp".

%%% Whom. Listed targets stand in for an area, so that a scene needs no map

impact_shape(burst(Corner, Feet)) :- happens(impact_spreads(_)), impact(area("burst", Feet)), area_at(Corner).
impact_shape(cone(Toward, Feet)) :- happens(impact_spreads(_)), impact(area("cone", Feet)), area_toward(Toward).
impact_shape(line(Toward, Feet)) :- happens(impact_spreads(_)), impact(area("line", Feet)), area_toward(Toward).
impact_shape(emanation(Feet)) :-
    happens(impact_spreads(Source)), impact(area("emanation", Feet)), at(Source, _), not aimed_at(_, _).
then(1, covers_area(Impact, Source, Shape, impact_lands(Source, Impact))) :-
    happens(impact_spreads(Source)), impact_shape(Shape), step_number(Impact).
then(1, impact_lands(Source, Impact)) :- happens(impact_spreads(Source)), not impact_shape(_), step_number(Impact).
doubts(impact_unplaced(Name, Feet, Shape)) :-
    happens(impact_spreads(_)), impact(name(Name)), impact(area(Shape, Feet)), not impact_shape(_), not aimed_at(_, _).

breaks(outside_the_area(Who)) :-
    happens(impact_lands(_, Impact)), origin_of(Impact, _), aimed_at(_, Who), not caught(Impact, Who).
impact_subject(Place, Who) :- happens(impact_lands(_, _)), aimed_at(Place, Who).
% The creature at the heart of an emanation chooses whether it is in it, and is taken to choose what helps it.
impact_subject(0, Who) :-
    happens(impact_lands(Source, Impact)), caught(Impact, Who), not dead(Who), not aimed_at(_, _),
    not impact_spares(Who).
impact_spares(Source) :- happens(impact_lands(Source, _)), impact(area("emanation", _)).
impact_subject(0, Source) :-
    happens(impact_lands(Source, Impact)), impact(area("emanation", _)), origin_of(Impact, _), not aimed_at(_, _),
    impact_is_kind.
impact_is_kind :- happens(impact_lands(_, _)), impact(kind("healing")).
impact_is_kind :- happens(impact_lands(_, _)), not impact(save(_)), not impact(kind("damage")).

impact_is_aimed :- happens(impact_lands(_, _)), impact(spell(_)), not impact(area(_, _)).
impact_is_aimed :- happens(impact_lands(_, _)), impact(attack(_)).
impact_must_find(Who) :- happens(impact_lands(Source, _)), impact_subject(_, Who), impact_is_aimed, Who != Source.
then(2 * Place, attacks(Source, impact_check(Impact, Who))) :-
    happens(impact_lands(Source, Impact)), impact_subject(Place, Who), impact(attack(_)).
then(2 * Place + 1, targets(Source, Who, impact_reaches(Source, Impact, Who))) :-
    happens(impact_lands(Source, Impact)), impact_subject(Place, Who), impact_must_find(Who).
then(2 * Place + 1, impact_reaches(Source, Impact, Who)) :-
    happens(impact_lands(Source, Impact)), impact_subject(Place, Who), not impact_must_find(Who).
then(10000, impact_resolves(Source, Impact)) :- happens(impact_lands(Source, Impact)).

%%% Whether it can affect them

asks(whole_immunities(Who)) :- happens(impact_reaches(_, _, Who)).
asks(has_option(Who, "self:negative-healing")) :- happens(impact_reaches(_, _, Who)), impact(kind("healing")).

% An effect that deals other damage too is left to the rules for damage.
impact_has_other_damage(Trait) :-
    happens(impact_reaches(_, _, _)), impact(trait(Trait)), impact(damage_type(Trait)), impact(damage_type(Other)),
    Other != Trait.
impact_fails(damage_to_the_dead(Who)) :- happens(impact_reaches(_, _, Who)), dead(Who).
impact_fails(immune_to_impact(Who, Trait)) :-
    happens(impact_reaches(_, _, Who)), impact(trait(Trait)), answer(whole_immunities(Who), Trait),
    not impact_has_other_damage(Trait), not healing_harms(Who).

% What heals with vitality or void harms those whom that energy can damage, and heals the rest.
healing_harms(Who) :-
    happens(impact_reaches(_, _, Who)), impact(kind("healing")), impact(damage_type(Type)),
    energy_heals(Type, Healed), answer(has_option(Who, _), Answer), Answer != Healed.
impact_fails(not_healed_by(Who, Type)) :-
    happens(impact_reaches(_, _, Who)), healing_harms(Who), not impact(kind("damage")), impact(damage_type(Type)).
impact_heals(Who) :- happens(impact_reaches(_, _, Who)), impact(kind("healing")), not healing_harms(Who).
tells(1, Why) :- happens(impact_reaches(_, _, _)), impact_fails(Why).

marks(impact_touches(Impact, Who)) :- happens(impact_reaches(_, Impact, Who)), not impact_fails(_).
marks(impact_mends(Impact, Who)) :- happens(impact_reaches(_, Impact, Who)), impact_heals(Who), not impact_fails(_).

%%% The check

impact_tests(Who) :- happens(impact_reaches(_, _, Who)), not impact_fails(_), not impact_heals(Who).
then(1, check(Source, Statistic, dc_of(Who, Defense), impact_check(Impact, Who))) :-
    happens(impact_reaches(Source, Impact, Who)), impact_tests(Who), impact(attack(Statistic)),
    impact(defense(Defense)).
then(1, check(Who, Save, Against, impact_check(Impact, Who))) :-
    happens(impact_reaches(_, Impact, Who)), impact_tests(Who), impact(save(Save)), impact(against(Against)),
    not impact(attack(_)).

marks(circumstance(impact_check(Impact, Who), rank(Rank))) :-
    happens(impact_reaches(_, Impact, Who)), impact(rank(Rank)).
marks(circumstance(impact_check(Impact, Who), area(Impact))) :-
    happens(impact_reaches(_, Impact, Who)), impact(area(_, _)).
marks(circumstance(impact_check(Impact, Who), option("area-effect"))) :-
    happens(impact_reaches(_, Impact, Who)), impact(area(_, _)).
marks(circumstance(impact_check(Impact, Who), option("damaging-effect"))) :-
    happens(impact_reaches(_, Impact, Who)), impact(kind("damage")), not impact(attack(_)).
marks(effect_save_trait(impact_check(Impact, Who), Trait)) :-
    happens(impact_reaches(_, Impact, Who)), impact(trait(Trait)), not impact(attack(_)).
marks(effect_save_level(impact_check(Impact, Who), Level)) :-
    happens(impact_reaches(_, Impact, Who)), impact(level(Level)).
