% On a narrow surface or uneven ground, a hit or a failed save may throw a creature down (Player Core, p. 423).
%
% Reads    happens(check(Who, Statistic, Against, Outcome)), happens(loses_footing(Who))
%          precarious(Who, Kind, DC, Drop)         see surroundings.lp
% Derives  the Reflex save, and the fall or prone

is_footing_save :- happens(check(_, _, _, footing_saved(_, _))).
then(95, footing_tested(Target, Outcome, ("success"; "critical-success"))) :-
    happens(check(_, _, dc_of(Target, "ac"), Outcome)), precarious(Target, _, _, _).
then(95, footing_tested(Who, Outcome, ("failure"; "critical-failure"))) :-
    happens(check(Who, ("fortitude"; "reflex"; "will"), _, Outcome)), precarious(Who, _, _, _), not is_footing_save.

footing_is_shaken(Who, Difficulty) :-
    happens(footing_tested(Who, Outcome, Degree)), degree(Outcome, Degree), precarious(Who, _, Difficulty, _),
    not condition(Who, "prone", _), not dead(Who).
tells(10, footing_shaken(Who)) :- happens(footing_tested(_, _, _)), footing_is_shaken(Who, _).
then(10, check(Who, "reflex", dc(Difficulty), footing_saved(Who, Step))) :-
    happens(footing_tested(_, _, _)), footing_is_shaken(Who, Difficulty), Difficulty != none, step_number(Step).
doubts(balance_without_dc(Who)) :- happens(footing_tested(_, _, _)), footing_is_shaken(Who, none).
then(10, loses_footing(Who)) :-
    happens(footing_saved(Who, Step)), degree(footing_saved(Who, Step), ("failure"; "critical-failure")).

drops_from_narrow(Drop) :- happens(loses_footing(Who)), precarious(Who, "narrow", _, Drop), Drop > 0.
then(10, falls(Who, Drop)) :- happens(loses_footing(Who)), drops_from_narrow(Drop).
doubts(landing_place_unknown(Who)) :- happens(loses_footing(Who)), drops_from_narrow(_).
then(10, gains(Who, "prone", 0, nobody, forever)) :- happens(loses_footing(Who)), not drops_from_narrow(_).
