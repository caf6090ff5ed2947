% What uses up a held breath, and suffocating once it is gone (Player Core, p. 437).
%
% Reads    happens(turn_ends(Who)), happens(loses_air(Who, Rounds)), happens(speak(Who)), happens(attacks(Who, Outcome))
%          happens(acts(Who, Action, Cost, Outcome)), happens(check(Who, Statistic, Against, Outcome))
% Derives  the state air_left(Who, Rounds), exerted(Who), suffocating(Who, Saves)

% An effect may let it breathe, or stop doing so.
then(40, changes_surroundings(Who)) :- happens(gained(Who, _)), air_left(Who, _).
then(40, changes_surroundings(Who)) :-
    happens(lost(Who, _)), surroundings(Who, ("underwater"; "airless")), not air_left(Who, _).

% ---- What uses it up

starts(exerted(Who)) :- happens(attacks(Who, _)), air_left(Who, _).
is_casting(Who) :- happens(acts(Who, "cast-a-spell", _, _)), air_left(Who, _).
is_silent :- happens(acts(Who, Action, _, _)), action_trait(Who, Action, "subtle").
starts(exerted(Who)) :- happens(acts(_, _, _, _)), is_casting(Who).
then(95, speak(Who)) :- happens(acts(_, _, _, _)), is_casting(Who), not is_silent.
tells(10, spends_air_speaking(Who)) :- happens(speak(Who)), air_left(Who, Rounds), Rounds > 0.
then(10, loses_air(Who, Rounds)) :- happens(speak(Who)), air_left(Who, Rounds), Rounds > 0.

then(30, loses_air(Who, 1 + Extra)) :-
    happens(turn_ends(Who)), air_left(Who, Rounds), Rounds > 0, not dead(Who), Extra = #sum { 1 : exerted(Who) }.
ends(exerted(Who)) :- happens(turn_ends(Who)).

then(96, breath_tested(Target, Outcome, "critical-success")) :-
    happens(check(_, _, dc_of(Target, "ac"), Outcome)), air_left(Target, _).
then(96, breath_tested(Who, Outcome, "critical-failure")) :-
    happens(check(Who, ("fortitude"; "reflex"; "will"), _, Outcome)), air_left(Who, _).
marks(hurt_while_breathless(Who)) :- happens(took_damage(Who, _, _)), air_left(Who, _).
is_winded(Who) :- happens(breath_tested(Who, Outcome, "critical-success")), degree(Outcome, "critical-success").
is_winded(Who) :-
    happens(breath_tested(Who, Outcome, "critical-failure")), degree(Outcome, "critical-failure"),
    hurt_while_breathless(Who).
then(10, loses_air(Who, 1)) :- happens(breath_tested(_, _, _)), is_winded(Who).

air_remaining(Left) :-
    happens(loses_air(Who, Lost)), air_left(Who, Rounds), Rounds > 0, Left = #max { Any : Any = (0; Rounds - Lost) }.
sets(air_left(Who), Left) :- happens(loses_air(Who, _)), air_remaining(Left).
tells(10, air_remains(Who, Left)) :- happens(loses_air(Who, _)), air_remaining(Left), Left > 0.
then(10, runs_out_of_air(Who)) :- happens(loses_air(Who, _)), air_remaining(0).

% ---- Suffocating

sets(suffocating(Who), 0) :- happens(runs_out_of_air(Who)).
tells(10, out_of_air(Who)) :- happens(runs_out_of_air(Who)).
then(10, gains(Who, "unconscious", 0, nobody, forever)) :- happens(runs_out_of_air(Who)).
% Nothing wakes it while it has no air.
tells(10, cannot_wake_without_air(Who)) :- happens(lost(Who, "unconscious")), suffocating(Who, _), not dead(Who).
then(90, gains(Who, "unconscious", 0, nobody, forever)) :-
    happens(lost(Who, "unconscious")), suffocating(Who, _), not dead(Who).

then(30, suffocates(Who, Saves + 1)) :- happens(turn_ends(Who)), suffocating(Who, Saves), not dead(Who).
sets(suffocating(Who), Saves) :- happens(suffocates(Who, Saves)).
tells(10, is_suffocating(Who)) :- happens(suffocates(Who, _)).
then(10, check(Who, "fortitude", dc(15 + 5 * Saves), choked(Who, Saves, Step))) :-
    happens(suffocates(Who, Saves)), step_number(Step).
choking_came_to(Degree) :- happens(choked(Who, Saves, Step)), degree(choked(Who, Saves, Step), Degree).
marks(damage_dice(suffocation(Step), "untyped", Saves, 10, 0)) :-
    happens(choked(_, Saves, Step)), choking_came_to("failure").
then(10, plain_roll(suffocation(Step)); 20, deals(suffocation(Step), Who, full)) :-
    happens(choked(Who, _, Step)), choking_came_to("failure").
then(10, dies(Who)) :- happens(choked(Who, _, _)), choking_came_to("critical-failure").
