% Escape: a check against whatever grabs, immobilizes or restrains a creature.
%
% Reads    happens(escapes(Who)), stated_holder(Other), stated_statistic(Name), stated_dc(Difficulty),
%          stated_defense(Name),
%          stated_circumstance(What)
% Derives  the loss of those conditions, and the state escape_barred(Who) after a critical failure

#include "../../../../kb/pf2e/scenes/basic_actions.lp".

escape_bond(Source) :- happens(escapes(Who)), effect(Who, Slug, Bond, _), escapable(Slug), effect_source(Bond, Source).
escape_bond(nobody) :- happens(escapes(Who)), effect(Who, Slug, Bond, _), escapable(Slug), not effect_source(Bond, _).
escape_from(Source) :- happens(escapes(_)), stated_holder(Source), escape_bond(Source).
% A condition that the scene starts with has no source, so the event may supply one.
escape_from(nobody) :- happens(escapes(_)), stated_holder(Source), not escape_bond(Source), escape_bond(nobody).
escape_from(Source) :- happens(escapes(_)), not stated_holder(_), escape_bond(Source).
breaks(escape_needless(Who)) :- happens(escapes(Who)), not escape_from(_).
breaks(escape_unclear(Who)) :- happens(escapes(Who)), escape_from(One), escape_from(Other), One < Other.
breaks(escape_too_soon(Who)) :- happens(escapes(Who)), escape_barred(Who).

escape_opponent(Other) :- happens(escapes(_)), stated_holder(Other).
escape_opponent(Other) :- happens(escapes(_)), escape_from(Other), creature(Other).
escape_defense(Name) :- happens(escapes(_)), stated_defense(Name).
escape_defense(Name) :- happens(escapes(_)), escape_usual_defense(Name), not stated_defense(_).
escape_against(dc(Difficulty)) :- happens(escapes(_)), stated_dc(Difficulty).
escape_against(dc_of(Other, Name)) :-
    happens(escapes(_)), escape_opponent(Other), escape_defense(Name), not stated_dc(_).
breaks(escape_has_no_dc) :- happens(escapes(_)), escape_from(_), not escape_against(_).

% An event that does not choose gets the best of the three.
asks(total(Who, Name)) :- happens(escapes(Who)), escape_statistic(Name), not stated_statistic(_).
escape_with(Name) :- happens(escapes(_)), stated_statistic(Name).
escape_with(Name) :-
    happens(escapes(Who)), answer(total(Who, Name), Total),
    (Total, Name) >= (Rival, Other) : answer(total(Who, Other), Rival).
breaks(escape_has_no_check(Who)) :- happens(escapes(Who)), not escape_with(_).

escape_outcome(escape_rolled(Who, Source, Step)) :- happens(escapes(Who)), escape_from(Source), step_number(Step).
marks(circumstance(Outcome, option("action:escape"; "attack"))) :- happens(escapes(_)), escape_outcome(Outcome).
marks(circumstance(Outcome, What)) :- happens(escapes(_)), escape_outcome(Outcome), stated_circumstance(What).
marks(action_trait(Who, "escape", "attack")) :- happens(escapes(Who)).
then(1, acts(Who, "escape", actions(1), escape_is_tried(check(Who, Name, Against, Outcome)))) :-
    happens(escapes(Who)), escape_with(Name), escape_against(Against), escape_outcome(Outcome).
then(1, attacks(Who, Outcome); 2, Check) :- happens(escape_is_tried(Check)), Check = check(Who, _, _, Outcome).

escape_degree(Degree) :- happens(escape_rolled(Who, Source, Step)), degree(escape_rolled(Who, Source, Step), Degree).
then(1, loses_from(Who, Slug, Source)) :-
    happens(escape_rolled(Who, Source, _)), escape_degree("success"; "critical-success"), escapable(Slug),
    effect(Who, Slug, _, _).
tells(1, escape_may_stride(Who, Feet)) :-
    happens(escape_rolled(Who, _, _)), escape_degree("critical-success"), escape_stride(Feet).
then(2, moves_up_to(Who, Feet)) :-
    happens(escape_rolled(Who, _, _)), escape_degree("critical-success"), escape_stride(Feet),
    1 <= #count { 1 : heads_for(_); 1 : waypoint(_, _) }.
starts(escape_barred(Who)) :- happens(escape_rolled(Who, _, _)), escape_degree("critical-failure"), in_encounter.
tells(1, escape_fumbled(Who)) :- happens(escape_rolled(Who, _, _)), escape_degree("critical-failure").
ends(escape_barred(Who)) :- happens(turn_starts(Who)).
ends(escape_barred(Who)) :- happens(encounter_ends), escape_barred(Who).
