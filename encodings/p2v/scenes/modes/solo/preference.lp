% A monster's preferred target, by the seven criteria in their order. A library.
%
% Reads    monster(Who), contender(Action, Enemy)
%          within_range(Action, Enemy)     now, or after the move in question
%          takes_in(Action, Enemy, Count)  an area can catch so many enemies, this one among them
%          prefers(Who, Quality), has_gone(Who), hp(Who, Points), target_criterion(Place, Criterion)
% Derives  preferred(Action, Enemy)        several, if every criterion leaves them equal
%          preferred_for(Action, Enemy, Ground)
%          for its library, measures(One, Other)

#include "../../../../../kb/p2v/scenes/solo.lp".
#include "../../field/measuring.lp".
#include "foes.lp".

measures(Who, Enemy) :- monster(Who), foe(Enemy).

monsters_ally(Ally) :-
    monster(Who), side(Who, Side), side(Ally, Side), Ally != Who, not dead(Ally), not condition(Ally, "helpless", _).
measures(Ally, Enemy) :- monster(Who), prefers(Who, adjacent_to_ally), monsters_ally(Ally), foe(Enemy).
has_quality(Enemy, adjacent_to_ally) :- foe(Enemy), monsters_ally(Ally), adjacent(Ally, Enemy).
has_quality(Enemy, trait(Trait)) :- foe(Enemy), trait(Enemy, Trait).
has_quality(Enemy, condition(Slug)) :- foe(Enemy), condition(Enemy, Slug, _).
has_quality(Enemy, caster) :- foe(Enemy), caster_rank(Enemy, _).
has_quality(Enemy, wounded) :- foe(Enemy), hp(Enemy, Points), max_hp(Enemy, Most), Points < Most.

asks(own_number(Enemy, "armor", none)) :- contender(_, Enemy).

% Lower is better.
ranks(Action, Enemy, by_range, -Count) :- contender(Action, Enemy), Count = #count { 1 : within_range(Action, Enemy) }.
ranks(Action, Enemy, by_numbers, -Most) :-
    contender(Action, Enemy), Most = #max { 0; Count : takes_in(Action, Enemy, Count) }.
ranks(Action, Enemy, by_preference, Lacks) :-
    contender(Action, Enemy), monster(Who),
    Lacks = #count { 1 : prefers(Who, Quality), not has_quality(Enemy, Quality) }.
ranks(Action, Enemy, by_nearness, Apart) :-
    contender(Action, Enemy), monster(Who), Apart = #sum { Squares : squares_apart(Who, Enemy, Squares) }.
ranks(Action, Enemy, by_activation, Gone) :- contender(Action, Enemy), Gone = #count { 1 : has_gone(Enemy) }.
ranks(Action, Enemy, by_hit_points, Points) :- contender(Action, Enemy), hp(Enemy, Points).
ranks(Action, Enemy, by_armor, Armor) :- contender(Action, Enemy), answer(own_number(Enemy, "armor", none), Armor).

ranks_apart(Action, Enemy, Other, Place, Rank - OtherRank) :-
    ranks(Action, Enemy, Criterion, Rank), ranks(Action, Other, Criterion, OtherRank), Rank != OtherRank,
    target_criterion(Place, Criterion).
outranks(Action, Enemy, Other, Criterion) :-
    ranks_apart(Action, Enemy, Other, Place, Difference), Difference < 0, target_criterion(Place, Criterion),
    Place <= Later : ranks_apart(Action, Enemy, Other, Later, _).
preferred(Action, Enemy) :- contender(Action, Enemy), not outranks(Action, _, Enemy, _).
preferred_for(Action, Enemy, comes_before(Enemy, Other, Criterion)) :-
    preferred(Action, Enemy), outranks(Action, Enemy, Other, Criterion).
