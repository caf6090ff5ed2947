% Counteracting: a check against the DC of a spell or an affliction, which ends it if the ranks allow.
%
% Reads    happens(counteract(Who, Target, Name)), or a spell that is cast with counteracting(Name)
%          counteract_statistic(Statistic), counteract_rank(Rank), counteract_actions(Number)
%          opposing_dc(Difficulty), opposing_rank(Rank), opposing_level(Level)     for what the scene does not know
%          ongoing_spell(Casting, Caster, Spell, Rank), spell_quality(Casting, Quality), spell_gave(Casting, Who, Slug)
% Derives  then(Order, Happening)

#include "../../../../kb/pf2e/scenes/afflictions.lp".

then(1, acts(Who, "counteract", actions(Number), counteracts(Who, Target, Name))) :-
    happens(counteract(Who, Target, Name)), counteract_actions(Number).
then(1, counteracts(Who, Target, Name)) :- happens(counteract(Who, Target, Name)), not counteract_actions(_).
marks(counteract_rank(Rank)) :- happens(spell_works(_, _)), counteracting(_), impact(rank(Rank)).
marks(counteract_statistic(Statistic)) :- happens(spell_works(_, _)), counteracting(_), impact(counteract(Statistic)).
breaks(spell_does_not_counteract(Spell)) :-
    happens(spell_works(_, _)), counteracting(_), impact(name(Spell)), not impact(counteract(_)).
then(1, targets(Who, Target, counteracts(Who, Target, Name))) :-
    happens(spell_works(Who, _)), counteracting(Name), aimed_at(1, Target).
then(1, counteracts(Who, Who, Name)) :- happens(spell_works(Who, _)), counteracting(Name), not aimed_at(_, _).

%%% What it is up against

spell_on_target(Casting) :-
    happens(counteracts(_, Target, Name)), ongoing_spell(Casting, _, Name, _), spell_gave(Casting, Target, _).
spell_on_target(Casting) :- happens(counteracts(_, Target, Name)), ongoing_spell(Casting, Target, Name, _).
spell_on_target(Casting) :- happens(counteracts(_, Target, Name)), spell_gave(Casting, Target, Name).
countered(affliction) :- happens(counteracts(_, Target, Name)), affliction_stage(Target, Name, _).
countered(spell(Casting)) :-
    happens(counteracts(_, _, _)), spell_on_target(Casting), Casting >= Other : spell_on_target(Other).
countered(effect) :- happens(counteracts(_, Target, Name)), effect(Target, Name, _, _), not spell_on_target(_).
countered(unseen) :-
    happens(counteracts(_, Target, Name)), opposing_dc(_),
    not spell_on_target(_), not effect(Target, Name, _, _), not affliction_stage(Target, Name, _).
breaks(nothing_to_counteract(Target, Name)) :- happens(counteracts(_, Target, Name)), not countered(_).

countered_dc(dc(Difficulty)) :- happens(counteracts(_, _, _)), opposing_dc(Difficulty).
countered_dc(dc(Difficulty)) :-
    happens(counteracts(_, Target, Name)), affliction(Target, Name, dc(Difficulty)), not opposing_dc(_).
countered_dc(dc_of(Caster, Statistic)) :-
    happens(counteracts(_, _, _)), countered(spell(Casting)), ongoing_spell(Casting, Caster, _, _),
    spell_quality(Casting, dc(Statistic)), not opposing_dc(_).

countered_level(Level) :- happens(counteracts(_, _, _)), opposing_level(Level).
countered_level(Level) :-
    happens(counteracts(_, Target, Name)), affliction(Target, Name, level(Level)), not opposing_level(_),
    not opposing_rank(_).
countered_rank((Level + 1) / 2) :- happens(counteracts(_, _, _)), countered_level(Level).
countered_rank(Rank) :- happens(counteracts(_, _, _)), opposing_rank(Rank).
countered_rank(Rank) :-
    happens(counteracts(_, _, _)), countered(spell(Casting)), ongoing_spell(Casting, _, _, Rank), not opposing_level(_),
    not opposing_rank(_).
breaks(counteract_needs(Name, "dc")) :- happens(counteracts(_, _, Name)), countered(_), not countered_dc(_).
breaks(counteract_needs(Name, "target-rank")) :- happens(counteracts(_, _, Name)), countered(_), not countered_rank(_).

countering_rank(Rank) :- happens(counteracts(_, _, _)), counteract_rank(Rank).
countering_rank((Level + 1) / 2) :- happens(counteracts(Who, _, _)), level(Who, Level), not counteract_rank(_).

counteract_attempt(counteract_result(Target, Name, What, Own, Other)) :-
    happens(counteracts(_, Target, Name)), countered(What), countering_rank(Own), countered_rank(Other).
marks(circumstance(Outcome, option("check:type:counteract"))) :-
    happens(counteracts(_, _, _)), counteract_attempt(Outcome).
then(1, check(Who, Statistic, Against, Outcome)) :-
    happens(counteracts(Who, _, _)), counteract_attempt(Outcome), counteract_statistic(Statistic),
    countered_dc(Against).

%%% The result

counteract_reaches(Own + Ranks) :-
    happens(counteract_result(Target, Name, What, Own, Other)),
    degree(counteract_result(Target, Name, What, Own, Other), Degree), counteract_reach(Degree, Ranks).
counteract_wins :- happens(counteract_result(_, _, _, _, Other)), counteract_reaches(Rank), Other <= Rank.
tells(1, counteracted(Name, Other, Own)) :- happens(counteract_result(_, Name, _, Own, Other)), counteract_wins.
tells(1, not_counteracted(Name, Other, Own)) :- happens(counteract_result(_, Name, _, Own, Other)), not counteract_wins.
reports(counteracted, "yes") :- happens(counteract_result(_, _, _, _, _)), counteract_wins.
reports(counteracted, "no") :- happens(counteract_result(_, _, _, _, _)), not counteract_wins.

then(1, affliction_ends(Target, Name, is_cured(Target, Name))) :-
    happens(counteract_result(Target, Name, affliction, _, _)), counteract_wins.
then(1, loses(Target, Name)) :- happens(counteract_result(Target, Name, effect, _, _)), counteract_wins.
then(1, spell_ends(Casting, spell_is_over(Caster, Spell))) :-
    happens(counteract_result(_, _, spell(Casting), _, _)), counteract_wins, ongoing_spell(Casting, Caster, Spell, _).
