% What each degree of success leaves of an attack, and whom damage heals. `odds` and scenes both read these.
%
% Reads    nothing
% Derives  strike_deals(Degree, Scale), save_leaves(OnSave, Degree, Scale)    Scale is half, full or double
%          healed_by(Feature, Type)

strike_deals("critical-success", double; "success", full).
save_leaves(("negates"; "half"), "critical-failure", double).
save_leaves(("negates"; "half"), "failure", full).
save_leaves("half", "success", half).

healed_by("void-healing", "void").
