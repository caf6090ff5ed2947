% The numbers and names behind being knocked out and dying.
%
% Reads    nothing
% Derives  uses_dying_rules, destroyed_at_zero_trait, is_an_object, leaves_only_dust, recovery_changes,
%          first_aid_above_recovery, assisted_dc, lies_senseless_for, wounds_close_after, needs_to_be_awake,
%          persistent_rounds

uses_dying_rules("character"; "familiar").
destroyed_at_zero_trait("undead"; "construct").
is_an_object("hazard"; "vehicle").
% What leaves nothing of a creature that it brings to 0 Hit Points.
leaves_only_dust("disintegrate").

recovery_changes("critical-success", -2).
recovery_changes("success", -1).
recovery_changes("failure", 1).
recovery_changes("critical-failure", 2).
% First Aid's DC is this much above that of the recovery check.
first_aid_above_recovery(5).
% The flat check against bleeding that First Aid gives.
assisted_dc(10).
% In seconds: how long a stable creature lies at 0 Hit Points, and the rest that ends wounded.
lies_senseless_for(600).
wounds_close_after(600).
% Effects that end when their bearer falls unconscious.
needs_to_be_awake("effect-rage").
% Outside an encounter, persistent damage has run its course after so many rounds.
persistent_rounds(10).
