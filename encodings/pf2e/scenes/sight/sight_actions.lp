% The costs and traits of the actions of sight and stealth, and Avert Gaze (Player Core, pp. 417-419).
%
% Reads    happens(Happening)
% Derives  the happenings that carry them out

marks(action_trait(Who, "hide", "secret")) :- happens(hides(Who)).
then(50, acts(Who, "hide", actions(1), tries_to_hide(Who))) :- happens(hides(Who)).

marks(action_trait(Who, "sneak", ("move"; "secret"))) :- happens(sneaks(Who)).
then(50, acts(Who, "sneak", actions(1), sneaks_off(Who))) :- happens(sneaks(Who)).

marks(action_trait(Who, "seek", ("concentrate"; "secret"))) :- happens(seeks(Who)).
then(50, acts(Who, "seek", actions(1), searches(Who))) :- happens(seeks(Who)).

marks(action_trait(Who, "point-out", ("auditory"; "manipulate"; "visual"))) :- happens(points_out(Who, _)).
then(50, acts(Who, "point-out", actions(1), shows_allies(Who, Target))) :- happens(points_out(Who, Target)).

then(50, acts(Who, "avert-gaze", actions(1), looks_away(Who))) :- happens(averts_gaze(Who)).
starts(gaze_averted(Who)) :- happens(looks_away(Who)).
tells(10, gaze_is_averted(Who)) :- happens(looks_away(Who)).
ends(gaze_averted(Who)) :- happens(turn_starts(Who)), gaze_averted(Who).
ends(gaze_averted(Who)) :- happens(encounter_ends), gaze_averted(Who).
ends(gaze_averted(Who)) :- happens(passes(_)), gaze_averted(Who), not in_encounter.
marks(circumstance(Outcome, modifier("Avert Gaze", "circumstance", 2))) :-
    happens(check(Who, ("fortitude"; "reflex"; "will"), _, Outcome)), gaze_averted(Who),
    1 <= #count { 1 : effect_save_trait(Outcome, "visual");
                  1 : circumstance(Outcome, option("visual"; "item:trait:visual")) }.
