% What each degree of a skill action does (Player Core, p. 417). `actor` and `target` are the two creatures.
%
% Reads    nothing
% Derives  deed_result(Action, Degree, Result)

deed_result("grapple", "critical-success", hold(actor, target, "restrained")).
deed_result("grapple", "success", hold(actor, target, "grabbed")).
deed_result("grapple", ("failure"; "critical-failure"), hold_ends).
deed_result("grapple", "critical-failure", choice("grabbed", hold(target, actor, "grabbed"))).
deed_result("grapple", "critical-failure", choice("prone", gain(actor, "prone", 0))).

deed_result("trip", ("critical-success"; "success"), gain(target, "prone", 0)).
deed_result("trip", "critical-success", damage(1, 6, "bludgeoning")).
deed_result(("trip"; "shove"), "critical-failure", gain(actor, "prone", 0)).

deed_result("shove", "critical-success", push(10)).
deed_result("shove", "success", push(5)).

deed_result("reposition", "critical-success", shift(10)).
deed_result("reposition", "success", shift(5)).
deed_result("reposition", "critical-failure", shifted_back(5)).

deed_result("tumble-through", ("critical-success"; "success"), passage(5)).
deed_result("tumble-through", ("failure"; "critical-failure"), blocked).

deed_result("disarm", "critical-success", item_falls).
deed_result("disarm", "success", grip_loosens(2)).
deed_result("disarm", "critical-failure", gain_until_turn(actor, "off-guard")).

deed_result("demoralize", "critical-success", gain(target, "frightened", 2)).
deed_result("demoralize", "success", gain(target, "frightened", 1)).

deed_result("feint", "critical-success", opening(target, actor, every)).
deed_result("feint", "success", opening(target, actor, next)).
deed_result("feint", "critical-failure", opening(actor, target, every)).

deed_result("sense-motive", "critical-success", learns(motive_plain)).
deed_result("sense-motive", "success", learns(motive_glimpsed)).
deed_result("sense-motive", "failure", learns(motive_as_shown)).
deed_result("sense-motive", "critical-failure", learns(motive_mistaken)).
