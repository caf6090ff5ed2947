% Flanking (Player Core, p. 425). Evaluation is told of it, and decides whether it leaves the target off-guard.
%
% Reads    happens(Happening)              looks_for_flank, from attack_hooks.lp
%          ruled_flanking(Who, Target, Verdict)   the GM's word
% Derives  marks(stands_opposite(Outcome, Ally)), and the happening tries_to_flank of flankers.lp
%          for its libraries, surrounds(One, Other, Middle)

#include "../../../scenes/grid/opposite_sides.lp".

surrounds(Who, Ally, Target) :-
    happens(looks_for_flank(Who, _, Target, _)), side(Who, Side), side(Ally, Side), Ally != Who, not side(Target, Side),
    not dead(Ally), not ruled_flanking(Who, Target, _).
marks(stands_opposite(Outcome, Ally)) :-
    happens(looks_for_flank(Who, _, Target, Outcome)), on_opposite_sides(Who, Ally, Target).
then(10, tries_to_flank(Who, Statistic, Target, Outcome)) :-
    happens(looks_for_flank(Who, Statistic, Target, Outcome)), on_opposite_sides(Who, _, Target).
then(10, tries_to_flank(Who, Statistic, Target, Outcome)) :-
    happens(looks_for_flank(Who, Statistic, Target, Outcome)), ruled_flanking(Who, Target, yes).
