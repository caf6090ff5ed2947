% Flanking (Player Core, p. 425). Evaluation is told of it, and decides whether it leaves the target off-guard.
%
% Reads    happens(Happening)              takes_aim, and then tries_to_flank with each ally that stands opposite
%          ruled_flanking(Who, Target, Verdict)   the GM's word
% Derives  marks(circumstance(Outcome, option("self:flanking")))

#include "../../../scenes/grid/opposite_sides.lp".

surrounds(Who, Ally, Target) :-
    happens(takes_aim(Who, _, Target, _)), side(Who, Side), side(Ally, Side), Ally != Who, not side(Target, Side),
    not dead(Ally), not ruled_flanking(Who, Target, _).
marks(stands_opposite(Outcome, Ally)) :- happens(takes_aim(Who, _, Target, Outcome)), on_opposite_sides(Who, Ally, Target).
then(10, tries_to_flank(Who, Statistic, Target, Outcome)) :-
    happens(takes_aim(Who, Statistic, Target, Outcome)), on_opposite_sides(Who, _, Target).
then(10, tries_to_flank(Who, Statistic, Target, Outcome)) :-
    happens(takes_aim(Who, Statistic, Target, Outcome)), ruled_flanking(Who, Target, yes).
