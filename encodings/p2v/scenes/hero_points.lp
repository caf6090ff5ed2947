% Hero points: a second roll, or safety from recovery checks.
%
% Reads    happens(spends_hero_point(Who, Purpose))    Purpose is reroll or recovery
%          triggered_by(Trigger), pending(Response, Happening), hero_points(Who, Number), die_shows(Outcome, Face)
% Derives  meets(Response, Who), and the state passes_recovery(Who)

meets(Response, Who) :- happens(window(rolled(Who, _, _, _))), pending(Response, spends_hero_point(Who, reroll)).
meets(Response, Who) :-
    happens(window(rolled(_, _, dc_of(Who, "armor"), _))), pending(Response, spends_hero_point(Who, reroll)).
meets(Response, Who) :- happens(window(would_recover(Who))), pending(Response, spends_hero_point(Who, recovery)).

breaks(no_hero_point(Who)) :- happens(spends_hero_point(Who, _)), hero_points(Who, 0).
sets(hero_points(Who), Number - 1) :- happens(spends_hero_point(Who, _)), hero_points(Who, Number).

rolls(dice(again, 1, 20)) :- happens(spends_hero_point(_, reroll)).
sets(die_shows(Outcome), Face) :-
    happens(spends_hero_point(_, reroll)), triggered_by(rolled(_, _, _, Outcome)), answer(dice(again, 1, 20), Face).
tells(0, die_rerolled(Roller, First, Face, Who, Number - 1)) :-
    happens(spends_hero_point(Who, reroll)), triggered_by(rolled(Roller, _, _, Outcome)), die_shows(Outcome, First),
    answer(dice(again, 1, 20), Face), hero_points(Who, Number).

starts(passes_recovery(Who)) :- happens(spends_hero_point(Who, recovery)).
tells(0, safe_from_recovery(Who)) :- happens(spends_hero_point(Who, recovery)).
ends(passes_recovery(Who)) :- happens(encounter_ends), passes_recovery(Who).
