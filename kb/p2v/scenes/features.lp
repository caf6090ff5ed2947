% The numbers of Path 2 Victory's attacks, and what its common features are.
%
% Reads    nothing
% Derives  maneuver(Action, Save, Result), wrestles_larger(Feature, Sizes), recovery_bonus(Feature, Bonus)
%          reaction_kind(Feature, Kind), blocked_type(Type), guards_within(Squares), played_by_own_event(Feature)
%          leaves_reach(Action), swallowing_feature(Feature), common_cost(Feature, Cost)

maneuver("grapple", "fortitude", leaves("grabbed"); "shove", "fortitude", pushes(1); "trip", "reflex", leaves("prone")).
wrestles_larger("titan-wrestler", 2).
recovery_bonus("toughness", 1).

reaction_kind("reactive-strike", punish; "retributive-strike", guard; "ferocity", endure; "shield-block", block).
blocked_type("bludgeoning"; "piercing"; "slashing").
guards_within(3).
leaves_reach("stride"; "crawl"; "leap"; "long-jump"; "trample").
played_by_own_event("reactive-strike"; "retributive-strike"; "ferocity"; "shield-block"; "trample").
swallowing_feature("swallow-whole").
common_cost("swallow-whole", points(1)).
