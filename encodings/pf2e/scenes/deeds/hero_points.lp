% Hero Points: awarding them, and spending one to reroll a check.
%
% Reads    happens(awards_hero_points(_, Points)), awarded_to(Who), happens(session_ends)
%          happens(window(rolled(Who, Outcome))), happens(spends_on_reroll(Who, Roller)), reroll_of(Statistic)
% Derives  the state hero_points(Who, Number), and rerolled(Outcome, Natural) for the check that is interrupted
%          luck_of(Outcome, Luck), which shows the response what the check has marked
%          meets(Response, Who)

#include "../../../../kb/pf2e/scenes/basic_actions.lp".

points_after_award(Who, Now) :-
    happens(awards_hero_points(_, Points)), awarded_to(Who),
    Now = #min { Sum : hero_points(Who, Had), Sum = Had + Points; Most : most_hero_points(Most) }.
sets(hero_points(Who), Now) :- happens(awards_hero_points(_, _)), points_after_award(Who, Now).
tells(1, hero_points_now(Who, Now)) :- happens(awards_hero_points(_, _)), points_after_award(Who, Now).
tells(2, hero_points_capped(Who, Now)) :-
    happens(awards_hero_points(_, Points)), points_after_award(Who, Now), hero_points(Who, Had), Had + Points > Now.

sets(hero_points(Who), 0) :- happens(session_ends), creature(Who).
tells(1, hero_points_lapse(Who, Had)) :- happens(session_ends), hero_points(Who, Had), Had > 0.

%% The reroll

reroll_fits(Response) :-
    happens(window(rolled(_, Outcome))), check_made(Outcome, _, Statistic, _),
    pending_fact(Response, reroll_of(Statistic)).
reroll_fits(Response) :-
    happens(window(rolled(_, Outcome))), pending(Response, spends_on_reroll(_, _)),
    not pending_fact(Response, reroll_of(_)), not circumstance(Outcome, preliminary).
reroll_offered(Response, Who) :-
    happens(window(rolled(Roller, _))), pending(Response, spends_on_reroll(Who, Roller)), reroll_fits(Response).
meets(Response, Who) :- happens(window(rolled(_, _))), reroll_offered(Response, Who).
sets(luck_of(Outcome), fortune) :-
    happens(window(rolled(_, Outcome))), reroll_offered(_, _), check_luck(Outcome, fortune).
sets(luck_of(Outcome), misfortune(First)) :-
    happens(window(rolled(_, Outcome))), reroll_offered(_, _), check_luck(Outcome, misfortune),
    not check_luck(Outcome, fortune), check_first_die(Outcome, First).

reroll_for(Outcome) :- happens(spends_on_reroll(_, _)), triggered_by(rolled(_, Outcome)).
breaks(no_hero_point(Who)) :- happens(spends_on_reroll(Who, _)), hero_points(Who, 0).
breaks(second_fortune_effect) :- happens(spends_on_reroll(_, _)), reroll_for(Outcome), luck_of(Outcome, fortune).
breaks(second_fortune_effect) :- happens(spends_on_reroll(_, _)), reroll_for(Outcome), rerolled(Outcome, _).
breaks(not_a_companion(Roller)) :-
    happens(spends_on_reroll(Who, Roller)), Roller != Who, actor_type(Roller, "character"),
    not trait(Roller, "minion"), not trait(Roller, "animal").

rolls(dice(reroll, 1, 20)) :- happens(spends_on_reroll(_, _)), reroll_for(Outcome), not luck_of(Outcome, _).
sets(rerolled(Outcome), Natural) :-
    happens(spends_on_reroll(_, _)), reroll_for(Outcome), answer(dice(reroll, 1, 20), Natural).
sets(rerolled(Outcome), First) :-
    happens(spends_on_reroll(_, _)), reroll_for(Outcome), luck_of(Outcome, misfortune(First)).
sets(hero_points(Who), Had - 1) :- happens(spends_on_reroll(Who, _)), hero_points(Who, Had).
tells(1, hero_point_rerolls(Who, Natural, Had - 1)) :-
    happens(spends_on_reroll(Who, _)), hero_points(Who, Had), answer(dice(reroll, 1, 20), Natural).
tells(1, hero_point_cancels(Who, First, Had - 1)) :-
    happens(spends_on_reroll(Who, _)), hero_points(Who, Had), reroll_for(Outcome), luck_of(Outcome, misfortune(First)).
