% Exploration activities: taking one up, and what it gives to checks and to the start of an encounter.
%
% Reads    happens(explore(Who, Activity)), expert_named(Ally, Skill), spell_named(Spell)
%          exploring(Who, Activity), follows_expert(Who, Ally, Skill), expert_bonus(Who, Value), repeats_spell(Who, Spell)
%          check_total(Outcome, Total), natural(Outcome, Natural), check_made(Outcome, Who, Statistic, Against)
% Derives  sets_about(Who), initiative_skill(Who, Statistic)

#include "../../../../kb/pf2e/scenes/exploration.lp".
#include "company.lp".

sets_about(Who) :- happens(explore(Who, _)).
sets(exploring(Who), Activity) :- happens(explore(Who, Activity)), Activity != "none".
activity_is_over(Who) :- happens(explore(Who, _)).
activity_is_over(Who) :- happens(round_starts(1)), exploring(Who, _).
activity_is_over(Who) :- happens(encounter_ends), exploring(Who, _).
activity_is_over(Who) :- happens(wakes_rested(Who, _)).
ends(exploring(Who); expert_bonus(Who); repeats_spell(Who)) :- activity_is_over(Who).
ends(follows_expert(Who, Ally, Skill)) :- activity_is_over(Who), follows_expert(Who, Ally, Skill).

%%% Follow the Expert

asks(rank_of(Ally, Skill)) :- happens(explore(_, _)), expert_named(Ally, Skill).
breaks(follows_itself(Who)) :- happens(explore(Who, _)), expert_named(Who, _).
breaks(no_expert(Ally, Skill)) :-
    happens(explore(_, _)), answer(rank_of(Ally, Skill), Rank), expert_rank(Least), Rank < Least.
cites(no_expert(Ally, Skill), rank_of(Ally, Skill)) :- happens(explore(_, _)), expert_named(Ally, Skill).
starts(follows_expert(Who, Ally, Skill)) :- happens(explore(Who, _)), expert_named(Ally, Skill).
sets(expert_bonus(Who), Rank) :- happens(explore(Who, _)), answer(rank_of(_, _), Rank).
tells(1, follows_for_bonus(Who, Ally, Skill, Rank)) :- happens(explore(Who, _)), answer(rank_of(Ally, Skill), Rank).

is_led(Who, Outcome) :- happens(check(Who, Skill, _, Outcome)), follows_expert(Who, _, Skill).
is_led(Who, Outcome) :- happens(check(Who, "initiative:stealth", _, Outcome)), follows_expert(Who, _, "stealth").
marks(circumstance(Outcome, modifier("Follow the Expert", "circumstance", Value))) :-
    happens(check(_, _, _, _)), is_led(Who, Outcome), expert_bonus(Who, Value).
% A stat block's skills have no proficiency bonus for this one to replace.
marks(circumstance(Outcome, modifier("Follow the Expert", "proficiency", Level))) :-
    happens(check(_, _, _, _)), is_led(Who, Outcome), level(Who, Level), actor_type(Who, "character").

%%% Scout

scouts_for(Who) :-
    happens(check(Who, _, _, initiative_rolled(Who))), exploring(Scout, "scout"), side(Scout, Side), side(Who, Side).
scouts_for(Who) :-
    happens(check(Who, _, _, initiative_rolled(Who))), exploring(Scout, "scout"), not side(Scout, _), not side(Who, _),
    actor_type(Scout, Type), actor_type(Who, Type).
marks(circumstance(initiative_rolled(Who), modifier("Scout", "circumstance", Value))) :-
    happens(check(_, _, _, _)), scouts_for(Who), scout_bonus(Value).

%%% Avoid Notice. A skill that the event names for initiative stands

creeps(Who) :- exploring(Who, "avoid-notice"), happens(initiative).
creeps(Who) :- follows_expert(Who, Ally, "stealth"), exploring(Ally, "avoid-notice"), happens(initiative).
initiative_skill(Who, "initiative:stealth") :-
    happens(initiative), creeps(Who), Skill = "initiative:stealth" : initiative_skill(Who, Skill).
marks(avoids_notice(Who)) :- happens(initiative), creeps(Who).

might_notice(Other, Who) :-
    happens(initiative_rolled(Who)), avoids_notice(Who), check_made(initiative_rolled(Who), _, "initiative:stealth", _),
    side(Who, Side), side(Other, Opposed), Opposed != Side, not dead(Other).
asks(total(Other, "perception-dc")) :- happens(initiative_rolled(_)), might_notice(Other, _).
notice_margin(Other, Who, Difficulty, Total - Difficulty) :-
    happens(initiative_rolled(Who)), check_total(initiative_rolled(Who), Total),
    answer(total(Other, "perception-dc"), Difficulty).
% As for Sneak, a natural 20 or 1 moves the degree: 0 is a critical failure.
notice_degree(Other, Who, Difficulty, Degree) :-
    happens(initiative_rolled(Who)), notice_margin(Other, Who, Difficulty, Margin),
    natural(initiative_rolled(Who), Natural),
    Degree = #sum { 1, near : Margin > -10; 1, met : Margin >= 0; 1, far : Margin >= 10; 1, high : Natural = 20; -1, low : Natural = 1 }.
noticed_as(Other, Who, Difficulty, "undetected") :-
    happens(initiative_rolled(_)), notice_degree(Other, Who, Difficulty, Degree), Degree >= 2.
noticed_as(Other, Who, Difficulty, "hidden") :- happens(initiative_rolled(_)), notice_degree(Other, Who, Difficulty, 1).
noticed_as(Other, Who, Difficulty, "observed") :-
    happens(initiative_rolled(_)), notice_degree(Other, Who, Difficulty, Degree), Degree <= 0.
tells(1, avoids_notice_as(Who, State, Other, Difficulty)) :-
    happens(initiative_rolled(_)), noticed_as(Other, Who, Difficulty, State).
cites(avoids_notice_as(Who, State, Other, Difficulty), total(Other, "perception-dc")) :-
    happens(initiative_rolled(_)), noticed_as(Other, Who, Difficulty, State).
sets(detection(Other, Who), State; detection_basis(Other, Who), stealth) :-
    happens(initiative_rolled(_)), noticed_as(Other, Who, _, State), State != "observed".

%%% Defend

asks(item(Who, Slug)) :- happens(explore(Who, "defend")), holds(Who, Slug, _).
breaks(nothing_to_defend_with(Who)) :- happens(explore(Who, "defend")), not answer(item(Who, _), type("shield")).
then(30, gains(Who, "effect-raise-a-shield", 0, Who, until(turn_starts(Who), 1))) :-
    happens(encounter_starts), exploring(Who, "defend").

%%% Repeat a Spell: it is in effect when an encounter begins, so it is cast just before

asks(spell_sources(Who, Spell)) :- happens(explore(Who, _)), spell_named(Spell).
repeated_rank(Rank) :- happens(explore(_, _)), answer(spell_sources(_, _), source(_, free, Rank)).
breaks(spell_not_repeatable(Who, Spell)) :- happens(explore(Who, _)), spell_named(Spell), not repeated_rank(_).
asks(spell(Who, Spell, "", Rank)) :- happens(explore(Who, _)), spell_named(Spell), repeated_rank(Rank).
breaks(spell_not_repeatable(Who, Spell)) :-
    happens(explore(Who, _)), answer(spell(Who, Spell, _, _), (cost(actions(3); reaction); takes(_))).
sets(repeats_spell(Who), repeated(Slug, Rank)) :-
    happens(explore(Who, _)), answer(spell(_, _, _, Rank), effect(Slug)), Rank >= Other : repeated_rank(Other).
doubts(more_in_text(Spell)) :- happens(explore(_, _)), spell_named(Spell), not answer(spell(_, _, _, _), effect(_)).
then(30, gains(Who, Slug, Rank, Who, usual)) :- happens(encounter_starts), repeats_spell(Who, repeated(Slug, Rank)).
