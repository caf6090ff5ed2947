% Edges: every reason for advantage or disadvantage on a roll. However many there are, the two cancel. A library.
%
% Reads    weighing(Roll), edge(Who, Edge, Label), stated_edge(Who, Edge)
%          roll_edge(Roll, Edge, Reason), roll_uses(Roll, Skill), dodging(Who), helped(Who, Target, Helper)
% Derives  edge_reason(Edge, Reason), net_edge(Edge), proximity(Near)
%          looks/2, needs_gap/2

#include "../field/sight.lp".
#include "../../../../kb/dnd5e/scenes/conditions.lp".

edge_reason(Edge, from_feature(Label)) :- weighing(roll(_, Who, _, _)), edge(Who, Edge, Label).
edge_reason(Edge, Reason) :- weighing(Roll), roll_edge(Roll, Edge, Reason).
% What the GM grants is for the event's own roll, and not for one inside it or after it.
edge_reason(Edge, gm_says) :- weighing(Roll), Roll = roll(_, Who, _, _), stated_edge(Who, Edge), first_roll(Who, Roll).

% ---- The roller's conditions

roll_sort(Kind) :- weighing(roll(_, _, Kind, _)).
roll_sort(save(Ability)) :- weighing(Roll), Roll = roll(_, _, "save", _), roll_uses(Roll, Ability).
edge_reason(Edge, has_condition(Who, Name)) :-
    weighing(roll(_, Who, _, _)), condition(Who, Name, _), own_edge(Name, Sort, Edge), roll_sort(Sort).
edge_reason(disadvantage, has_condition(Who, "EXHAUSTED")) :-
    weighing(roll(_, Who, Kind, _)), attribute(Who, "EXHAUSTED", Level), exhaustion_hinders(Kind, From), Level >= From.

% A fear with no other creature for its source is taken to be in sight.
fears(Who, Source) :- weighing(roll(_, Who, ("attack"; "check"), _)), condition(Who, "FRIGHTENED", Source).
looks(Who, Other) :- fears(Who, Source), id(Other, Source).
edge_reason(disadvantage, has_condition(Who, "FRIGHTENED")) :- fears(Who, Source), not unseen(Who, Other, _) : id(Other, Source).

edge_reason(advantage, has_condition(Other, "CHARMED")) :-
    weighing(Roll), Roll = roll(_, Who, "check", Other), roll_uses(Roll, Skill), ability_of(Skill, "cha"),
    condition(Other, "CHARMED", Source), id(Who, Source).

can_dodge(Who) :-
    weighing(_), dodging(Who), not condition(Who, "INCAPACITATED", _), not condition(Who, Name, _) : roots(Name).
edge_reason(advantage, is_dodging(Who)) :- weighing(roll(_, Who, _, _)), roll_sort(save("dex")), can_dodge(Who).

% ---- The target of an attack

aims(Who, Target) :- weighing(roll(_, Who, "attack", Target)).
looks(Who, Target; Target, Who) :- aims(Who, Target), creature(Target).
looks(Who, Target) :- aims(Who, Target).
edge_reason(disadvantage, cannot_see(Who, Target, Reason)) :- aims(Who, Target), unseen(Who, Target, Reason).
edge_reason(advantage, cannot_see(Target, Who, Reason)) :- aims(Who, Target), unseen(Target, Who, Reason).
edge_reason(disadvantage, is_dodging(Target)) :- aims(Who, Target), can_dodge(Target), not unseen(Target, Who, _).
edge_reason(advantage, has_help(Who)) :- aims(Who, Target), helped(Who, Target, _).

% Off the map, a melee attack is taken to come from within 5 feet.
needs_gap(Who, Target) :- aims(Who, Target).
proximity(near) :- aims(Who, Target), gap(Who, Target, Feet), square_feet(Side), Feet <= Side.
proximity(near) :- aims(Who, Target), not gap(Who, Target, _), weighing(roll(swing(_, _, melee), _, _, _)).
is_far :- aims(_, _), not proximity(near).
edge_reason(Edge, has_condition(Target, Name)) :-
    aims(_, Target), condition(Target, Name, _), edge_against(Name, near, Edge), proximity(near).
edge_reason(Edge, has_condition(Target, Name)) :-
    aims(_, Target), condition(Target, Name, _), edge_against(Name, far, Edge), is_far.

net_edge(advantage) :- edge_reason(advantage, _), not edge_reason(disadvantage, _).
net_edge(disadvantage) :- edge_reason(disadvantage, _), not edge_reason(advantage, _).
