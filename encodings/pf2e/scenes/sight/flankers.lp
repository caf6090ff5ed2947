% Flanking: both creatures must be able to act and attack, and have the foe in reach (Player Core, p. 425).
%
% Reads    happens(tries_to_flank(Who, Statistic, Target, Outcome)), stands_opposite(Outcome, Ally)
%          ruled_flanking(Who, Target, Verdict)
% Derives  marks(circumstance(Outcome, option("self:flanking")))
%          for its libraries, measures(One, Other)

#include "../../../scenes/grid/distance.lp".
#include "../../../../kb/pf2e/scenes/restrictions.lp".

would_flank(Who; Ally) :- happens(tries_to_flank(Who, _, _, Outcome)), stands_opposite(Outcome, Ally).
measures(Flanker, Target) :- happens(tries_to_flank(_, _, Target, _)), would_flank(Flanker).
asks(melee_reaches(Flanker); data(Flanker, "system.attributes.flanking.canFlank")) :-
    happens(tries_to_flank(_, _, _, _)), would_flank(Flanker).
asks(attack_range(Who, Statistic)) :- happens(tries_to_flank(Who, Statistic, _, _)).

cannot_threaten(Flanker) :- would_flank(Flanker), condition(Flanker, Slug, _), forbids(Slug, (any; trait("attack"))).
cannot_threaten(Flanker) :- would_flank(Flanker), answer(data(Flanker, "system.attributes.flanking.canFlank"), 0).
threatens_up_to(Flanker, Feet) :- answer(melee_reaches(Flanker), fixed(Feet)).
threatens_up_to(Flanker, Own + Feet) :- answer(melee_reaches(Flanker), beyond(Feet)), reach(Flanker, Own).
threatens_the_foe(Flanker) :-
    threatens_up_to(Flanker, Reach), not cannot_threaten(Flanker), reach_distance(Flanker, _, Feet), Feet <= Reach.

flank_holds(flanks_with(Who, Ally, Target)) :-
    happens(tries_to_flank(Who, _, Target, _)), threatens_the_foe(Who), threatens_the_foe(Ally), Ally != Who.
flank_holds(flanks_by_word(Who, Target)) :-
    happens(tries_to_flank(Who, _, Target, _)), ruled_flanking(Who, Target, yes).

marks(circumstance(Outcome, option("self:flanking"))) :- happens(tries_to_flank(_, _, _, Outcome)), flank_holds(_).
tells(10, Sentence) :-
    happens(tries_to_flank(Who, Statistic, _, _)), flank_holds(Sentence), answer(attack_range(Who, Statistic), melee).
