% Edges: every reason for advantage or disadvantage on a roll. However many there are, the two cancel. A library.
%
% Reads    weighing(Roll), edge(Who, Edge, Label), stated_edge(Who, Edge)
%          roll_edge(Roll, Edge, Reason), roll_uses(Roll, Skill), roll_trait(Roll, Name, Value)
%          dodging(Who), helped(Who, Target, Helper)
% Derives  edge_reason(Edge, Reason), net_edge(Edge), proximity(Near), too_dark(Reason)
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

is_spent_out(Who) :- weighing(_), attribute(Who, "EXHAUSTED", Level), exhaustion_level(no_speed, From), Level >= From.
can_dodge(Who) :-
    weighing(_), dodging(Who), not condition(Who, "INCAPACITATED", _), not is_spent_out(Who),
    not condition(Who, Name, _) : roots(Name).
edge_reason(advantage, is_dodging(Who)) :- weighing(roll(_, Who, _, _)), roll_sort(save("dex")), can_dodge(Who).

% ---- Looking for something in poor light. Darkvision makes darkness dim, and dim light bright.

peeks(Who, Other) :-
    weighing(Roll), Roll = roll(_, Who, "check", Other), roll_uses(Roll, "perception"), roll_trait(Roll, "ROLL.SENSE", "sight").
peeks_at(Who, Other) :- peeks(Who, Other), Other != "".
peeks_at(Who, Who) :- peeks(Who, "").
needs_gap(Who, Other) :- peeks_at(Who, Other).
keen_eye(Who, Sense) :- peeks_at(Who, Other), sense(Who, Sense, Most), Feet <= Most : gap(Who, Other, Feet).
gloom(Who, Other, Light) :-
    peeks_at(Who, Other), attribute(Other, "LIGHTING", Light), not keen_eye(Who, "truesight"), not keen_eye(Who, "blindsight").
edge_reason(disadvantage, in_the_dark(Other, "dim-light")) :- gloom(Who, Other, "dim-light"), not keen_eye(Who, "darkvision").
edge_reason(disadvantage, in_the_dark(Other, "darkness")) :- gloom(Who, Other, "darkness"), keen_eye(Who, "darkvision").
edge_reason(disadvantage, in_the_dark(Other, "magical-darkness")) :- gloom(Who, Other, "magical-darkness"), sees_through_it(Who).
sees_through_it(Who) :- keen_eye(Who, "darkvision"), attribute(Who, "SEES_MAGICAL_DARKNESS", Value), Value != 0.
too_dark(in_the_dark(Other, "darkness")) :- gloom(Who, Other, "darkness"), not keen_eye(Who, "darkvision").
too_dark(in_the_dark(Other, "magical-darkness")) :- gloom(Who, Other, "magical-darkness"), not sees_through_it(Who).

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
may_be_either :- weighing(roll(swing(_, _, ranged), _, _, _)).
may_be_either :- weighing(roll(swing(_, Slug, _), Who, _, _)), attack_reach(Who, Slug, Reach), square_feet(Side), Reach > Side.
turns_on_nearness(Name) :- aims(_, _), edge_against(Name, near, Edge), not edge_against(Name, far, Edge).
turns_on_nearness(Name) :- aims(_, _), invites_criticals(Name).
doubts(nearness_not_judged(Who, Target, Name)) :-
    aims(Who, Target), may_be_either, not gap(Who, Target, _), condition(Target, Name, _), turns_on_nearness(Name).
edge_reason(Edge, has_condition(Target, Name)) :-
    aims(_, Target), condition(Target, Name, _), edge_against(Name, near, Edge), proximity(near).
edge_reason(Edge, has_condition(Target, Name)) :-
    aims(_, Target), condition(Target, Name, _), edge_against(Name, far, Edge), is_far.

net_edge(advantage) :- edge_reason(advantage, _), not edge_reason(disadvantage, _).
net_edge(disadvantage) :- edge_reason(disadvantage, _), not edge_reason(advantage, _).
