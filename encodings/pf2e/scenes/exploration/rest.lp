% Rest: a night's sleep, going without one, long-term rest, daily preparations and Refocus (Player Core, pp. 439-440).
%
% Reads    happens(rest(Company)), happens(long_term_rest(Company, Days)), happens(prepare(Company))
%          happens(refocus(Company)), in_company(Place, Who), sleeps_in_armor(Who), clock(Now)
%          woke_at(Who, Time), may_prepare(Who)
% Derives  sets_about(Who), and the hooks wakes_rested(Who, Nights) and prepares(Who)

#include "../../../../kb/pf2e/scenes/exploration.lp".
#include "company.lp".

%%% Resting. The unconscious can do it too

rester(Who) :- happens(rest(_)), in_company(_, Who).
rester(Who) :- happens(long_term_rest(_, _)), in_company(_, Who).
breaks(not_in_an_encounter) :- rester(_), in_encounter.
breaks(unable_to_explore(Who, "dead")) :- rester(Who), dead(Who).
marks(is_resting(Who)) :- rester(Who).

breaks(rested_too_lately(Who, (Limit - Now + Woke + 59) / 60)) :-
    happens(rest(_)), rester(Who), woke_at(Who, Woke), clock(Now), waking_limit(Limit), Now - Woke < Limit.
then(0, passes(Seconds)) :- happens(rest(_)), night_length(Seconds).
then(Place, wakes_rested(Who, 1)) :- happens(rest(_)), in_company(Place, Who).

then((Day, 0), passes(Seconds)) :- happens(long_term_rest(_, Days)), Day = 1..Days, day_length(Seconds).
then((Day, Place), wakes_rested(Who, 2)) :- happens(long_term_rest(_, Days)), Day = 1..Days, in_company(Place, Who).

asks(data(Who, "system.abilities.con.mod")) :- happens(wakes_rested(Who, _)).
rest_restores(Modifier, Level) :-
    happens(wakes_rested(Who, _)), not dead(Who),
    Modifier = #max { 1; Each : answer(data(Who, _), Each) }, Level = #max { 1; Each : level(Who, Each) }.
tells(1, rest_heals(Who, Modifier, Nights * Level)) :-
    happens(wakes_rested(Who, Nights)), rest_restores(Modifier, Level).
% Drained eases first, so that there is room for the Hit Points.
then(1, changes(Who, Slug, -1)) :-
    happens(wakes_rested(Who, _)), not dead(Who), fades_overnight(Slug), effect(Who, Slug, _, _).
then(2, heals(Who, Modifier * Level * Nights)) :- happens(wakes_rested(Who, Nights)), rest_restores(Modifier, Level).
then(3, loses(Who, Slug)) :-
    happens(wakes_rested(Who, _)), not dead(Who), not sleeps_in_armor(Who), ends_overnight(Slug),
    effect(Who, Slug, _, _).
then(3, gets_up(Who)) :- happens(wakes_rested(Who, _)), not dead(Who), effect(Who, "prone", _, _).
then(1, loses(Who, "prone")) :- happens(gets_up(Who)), not condition(Who, "unconscious", _).
tells(2, slept_in_armor(Who)) :- happens(wakes_rested(Who, _)), sleeps_in_armor(Who).
then(3, gains(Who, "fatigued", 0, nobody, forever)) :-
    happens(wakes_rested(Who, _)), sleeps_in_armor(Who), not dead(Who).
sets(woke_at(Who), Now) :- happens(wakes_rested(Who, _)), clock(Now).
starts(may_prepare(Who)) :- happens(wakes_rested(Who, _)).

%%% Going without. A character is taken to have woken as the scene opens; another creature counts once it has rested

then(95, grows_weary) :- happens(passes(_)).
awake_since(Who, Time) :- happens(grows_weary), woke_at(Who, Time).
awake_since(Who, 0) :- happens(grows_weary), actor_type(Who, "character"), not woke_at(Who, _).
is_weary(Who) :-
    happens(grows_weary), awake_since(Who, Time), clock(Now), waking_limit(Limit), Now - Time > Limit,
    not is_resting(Who), not dead(Who), not effect(Who, "fatigued", _, _).
tells(1, awake_too_long(Who)) :- happens(grows_weary), is_weary(Who).
then(1, gains(Who, "fatigued", 0, nobody, forever)) :- happens(grows_weary), is_weary(Who).

%%% Daily preparations

sets_about(Who) :- happens(prepare(_)), in_company(_, Who).
breaks(prepares_unrested(Who)) :- happens(prepare(_)), in_company(_, Who), not may_prepare(Who).
then(0, passes(Seconds)) :- happens(prepare(_)), preparing_time(Seconds).
then(Place, prepares(Who)) :- happens(prepare(_)), in_company(Place, Who).
ends(may_prepare(Who)) :- happens(prepares(Who)).
tells(1, has_prepared(Who)) :- happens(prepares(Who)).
then(1, expires(day_of(Who))) :- happens(prepares(Who)).

%%% Refocus

sets_about(Who) :- happens(refocus(_)), in_company(_, Who).
asks(focus_points(Who)) :- happens(refocus(_)), in_company(_, Who).
focus_left(Who, Left) :- happens(refocus(_)), in_company(_, Who), spell_uses(Who, focus_points, Left).
focus_left(Who, Stored) :-
    happens(refocus(_)), answer(focus_points(Who), pool(Stored, _)), not spell_uses(Who, focus_points, _),
    not prepared_afresh(Who).
focus_regained(Who, Left + 1) :-
    happens(refocus(_)), focus_left(Who, Left), answer(focus_points(Who), pool(_, Most)), Left < Most.
breaks(no_focus_pool(Who)) :- happens(refocus(_)), answer(focus_points(Who), pool(_, 0)).
sets(spell_uses(Who, focus_points), Left) :- happens(refocus(_)), focus_regained(Who, Left).
tells(1, has_refocused(Who, Left)) :- happens(refocus(_)), focus_regained(Who, Left).
tells(1, focus_is_full(Who)) :- happens(refocus(_)), in_company(_, Who), not focus_regained(Who, _).
then(1, passes(Seconds)) :- happens(refocus(_)), refocus_time(Seconds).
