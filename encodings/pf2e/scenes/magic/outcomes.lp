% Outcomes: once every check is made, one roll of damage or healing for all, then what each degree brings.
%
% Reads    happens(impact_resolves(Source, Impact)), impact(Fact), impact_touches(Impact, Who), impact_mends(Impact, Who)
%          on_degree(Degree, Place, What)     what the event states; the degree "always" needs no check
% Derives  then(Order, Happening), spell_gave(Spell, Who, Slug)

#include "../../../../kb/pf2e/scenes/magic.lp".
#include "../../../../kb/pf2e/scenes/afflictions.lp".

outcome_of(Who, Degree) :- happens(impact_resolves(_, Impact)), degree(impact_check(Impact, Who), Degree).
outcome_is_certain(Who) :- happens(impact_resolves(_, Impact)), impact_touches(Impact, Who), not outcome_of(Who, _).

% A critical result that the event does not describe is the plain one; a critical success on a save is nothing.
plain_degree("critical-failure", "failure") :- happens(impact_resolves(_, _)), not impact(attack(_)).
plain_degree("critical-success", "success") :- happens(impact_resolves(_, _)), impact(attack(_)).
outcome_stated(Who, Place, What) :-
    happens(impact_resolves(_, _)), outcome_of(Who, Degree), on_degree(Degree, Place, What).
outcome_stated(Who, Place, What) :-
    happens(impact_resolves(_, _)), outcome_of(Who, Degree), not degree_is_stated(Degree),
    plain_degree(Degree, Plain), on_degree(Plain, Place, What).
outcome_stated(Who, 50 + Place, What) :-
    happens(impact_resolves(_, Impact)), impact_touches(Impact, Who), on_degree("always", Place, What).

%%% Damage and healing

outcome_share(Who, Scale) :- happens(impact_resolves(_, _)), outcome_stated(Who, _, share(Scale)).
usual_share(Who, Scale) :-
    happens(impact_resolves(_, _)), impact(basic), not impact(attack(_)), outcome_of(Who, Degree),
    basic_share(Degree, Scale).
usual_share(Who, Scale) :-
    happens(impact_resolves(_, _)), impact(attack(_)), outcome_of(Who, Degree), spell_attack_share(Degree, Scale).
usual_share(Who, full) :- happens(impact_resolves(_, Impact)), outcome_is_certain(Who), not impact_mends(Impact, Who).
outcome_share(Who, Scale) :-
    happens(impact_resolves(_, _)), usual_share(Who, Scale), not outcome_stated(Who, _, share(_)).

outcome_needs_roll :- happens(impact_resolves(_, _)), impact(kind("damage")), outcome_share(_, _).
outcome_needs_roll :- happens(impact_resolves(_, Impact)), impact_mends(Impact, _).
marks(circumstance(Impact, rank(Rank))) :- happens(impact_resolves(_, Impact)), impact(rank(Rank)).
marks(damage_is(Impact, trait(Trait))) :- happens(impact_resolves(_, Impact)), impact(trait(Trait)).
marks(damage_against(Impact, Who)) :-
    happens(impact_resolves(_, Impact)), impact_touches(Impact, Who), Other = Who : impact_touches(Impact, Other).
marks(damage_is(Impact, attack)) :- happens(impact_resolves(_, Impact)), impact(attack(_)).
marks(damage_is(Impact, critical)) :-
    happens(impact_resolves(_, Impact)), impact(attack(_)), outcome_share(_, double),
    Scale = double : outcome_share(_, Scale).
marks(damage_is(Impact, death)) :- happens(impact_resolves(_, Impact)), impact(trait("death")).
marks(damage_is(Impact, nonlethal)) :- happens(impact_resolves(_, Impact)), impact(trait("nonlethal")).
marks(damage_dice(Impact, Type, Number, Faces, Flat)) :-
    happens(impact_resolves(_, Impact)), impact(harm(Type, Number, Faces, Flat)).
then(1, damage_roll(Impact, Source, Statistic)) :-
    happens(impact_resolves(Source, Impact)), outcome_needs_roll, impact(damage(Statistic)).
then(1, plain_roll(Impact)) :- happens(impact_resolves(_, Impact)), outcome_needs_roll, impact(harm(_, _, _, _)).
then(2, deals(Impact, Who, Scale)) :-
    happens(impact_resolves(_, Impact)), impact(kind("damage")), outcome_share(Who, Scale).
then(2, restores(Impact, Who)) :- happens(impact_resolves(_, Impact)), impact_mends(Impact, Who).

%%% Conditions and effects

outcome_brings(Who, Place, What) :- happens(impact_resolves(_, _)), outcome_stated(Who, Place, What).
outcome_brings(Who, 80, gain(Slug, Rank, own)) :-
    happens(impact_resolves(_, _)), impact(effect(Slug)), impact(rank(Rank)), gets_linked_effect(Who).

% A description links its effect without saying for whom, so only a spell with no check hands it out.
gets_linked_effect(Who) :- happens(impact_resolves(_, _)), outcome_is_certain(Who), not impact(area(_, _)).
gets_linked_effect(Who) :- happens(impact_resolves(_, _)), outcome_is_certain(Who), aimed_at(_, Who), not is_own_aura.
gets_linked_effect(Who) :-
    happens(impact_resolves(Source, _)), outcome_is_certain(Who), side(Source, Side), side(Who, Side), not is_own_aura.
% An effect that is an aura is the caster's alone, and reaches the others by itself.
is_own_aura :- happens(impact_resolves(Source, _)), impact(radiates), impact(area("emanation", _)), at(Source, _).
gets_linked_effect(Source) :- happens(impact_resolves(Source, _)), is_own_aura, not impact(save(_)).
gets_linked_effect(Source) :-
    happens(impact_resolves(Source, _)), not aimed_at(_, _), not impact(save(_)), not impact(attack(_)).

marks(consequence(case(Impact, Who), Place, What)) :-
    happens(impact_resolves(_, Impact)), outcome_brings(Who, Place, What).
marks(consequence_trait(case(Impact, Who), Trait)) :-
    happens(impact_resolves(_, Impact)), outcome_brings(Who, _, _), impact(trait(Trait)).
marks(consequence_lasts(case(Impact, Who), Duration)) :-
    happens(impact_resolves(_, Impact)), outcome_brings(Who, _, _), impact(lasts(Duration)).
then(3, suffers(Who, case(Impact, Who), Source)) :- happens(impact_resolves(Source, Impact)), outcome_brings(Who, _, _).

starts(spell_gave(Spell, Who, Slug)) :-
    happens(impact_resolves(_, _)), impact(spell(Spell)), outcome_brings(Who, _, gain(Slug, _, _)),
    not ends_by_itself(Slug).
then(3, stabilizes(Who)) :-
    happens(impact_resolves(_, Impact)), impact(name(Spell)), spell_stabilizes(Spell), impact_touches(Impact, Who).
breaks(is_not_dying(Who)) :-
    happens(impact_resolves(_, Impact)), impact(name(Spell)), spell_stabilizes(Spell), impact_touches(Impact, Who),
    not condition(Who, "dying", _).
then(4, spell_settles(Spell)) :- happens(impact_resolves(_, _)), impact(spell(Spell)).

%%% What is left to the text

doubts(degree_left_to_text(Name, Degree, Who)) :-
    happens(impact_resolves(_, _)), impact(name(Name)), impact(described), impact(save(_)), not impact(basic),
    outcome_of(Who, Degree), Degree != "critical-success", not degree_is_stated(Degree), not outcome_stated(Who, _, _).
doubts(more_in_text(Name)) :-
    happens(impact_resolves(_, _)), impact(name(Name)), impact(says_more), not degree_is_stated(_),
    not spell_stabilizes(Name).
