% Travel: a group keeps the pace of its slowest member, by Speed, activity and terrain (Player Core, p. 438).
%
% Reads    happens(travel(Company)), in_company(Place, Who), travel_time(Seconds), travel_terrain(Kind), travel_by(Type)
%          exploring(Who, Activity), follows_expert(Who, Ally, Skill), speed(Who, Type, Feet), hustled(Who, Seconds)
% Derives  sets_about(Who), time_to_word(Seconds), sets(Fluent, Value)

#include "../../../../kb/pf2e/scenes/exploration.lp".
#include "../magic/time_words.lp".
#include "company.lp".

sets_about(Who) :- happens(travel(_)), in_company(_, Who).
traveller(Who, Speed) :- happens(travel(_)), in_company(_, Who), travel_by(Type), speed(Who, Type, Speed), Speed > 0.
breaks(no_speed_to_travel(Who, Type)) :- happens(travel(_)), in_company(_, Who), travel_by(Type), not traveller(Who, _).
breaks(too_tired_to_explore(Who, Activity)) :-
    happens(travel(_)), in_company(_, Who), exploring(Who, Activity), condition(Who, "fatigued", _).

% A day's travel is eight hours on the move.
time_on_the_move(Seconds) :- happens(travel(_)), travel_time(Seconds), not day_length(Seconds).
time_on_the_move(Seconds) :- happens(travel(_)), travel_time(Day), day_length(Day), travel_day(Seconds).

% A follower matches the expert's tactic.
travel_tactic(Who, Activity) :- happens(travel(_)), traveller(Who, _), exploring(Who, Activity).
travel_tactic(Who, "avoid-notice") :-
    happens(travel(_)), follows_expert(Who, Ally, "stealth"), exploring(Ally, "avoid-notice").
travel_halves(Who, Halves) :- happens(travel(_)), travel_tactic(Who, Activity), activity_pace(Activity, Halves).
travel_pace(Who, Speed * Halves) :- happens(travel(_)), traveller(Who, Speed), travel_halves(Who, Halves).
travel_pace(Who, Speed * 2) :- happens(travel(_)), traveller(Who, Speed), not travel_halves(Who, _).
slowest_pace(Pace) :- happens(travel(_)), travel_pace(_, Pace), Pace <= Other : travel_pace(_, Other).

% A Speed of 10 feet makes 100 feet a minute, and a mile an hour. The two do not convert exactly.
feet_a_minute(5 * Pace / Divisor) :-
    happens(travel(_)), slowest_pace(Pace), travel_terrain(Kind), terrain_divides(Kind, Divisor).
feet_travelled(Pace * Seconds / (12 * Divisor)) :-
    happens(travel(_)), time_on_the_move(Seconds), Seconds < 3600,
    slowest_pace(Pace), travel_terrain(Kind), terrain_divides(Kind, Divisor).
tenths_of_miles(Pace * Seconds / (7200 * Divisor)) :-
    happens(travel(_)), time_on_the_move(Seconds), Seconds >= 3600,
    slowest_pace(Pace), travel_terrain(Kind), terrain_divides(Kind, Divisor).
way_travelled(so_many_feet(Feet)) :- happens(travel(_)), feet_travelled(Feet).
way_travelled(so_many_miles(Tenths / 10)) :- happens(travel(_)), tenths_of_miles(Tenths), Tenths \ 10 = 0.
way_travelled(miles_and_tenths(Tenths / 10, Tenths \ 10)) :-
    happens(travel(_)), tenths_of_miles(Tenths), Tenths \ 10 != 0.

time_to_word(Seconds) :- happens(travel(_)), time_on_the_move(Seconds).
tells(1, travels_by_activity(Who, Activity, Speed * Halves / 2)) :-
    happens(travel(_)), traveller(Who, Speed), travel_tactic(Who, Activity), activity_pace(Activity, Halves).
tells(2, sets_the_pace(Who)) :-
    happens(travel(_)), travel_pace(Who, Pace), slowest_pace(Pace), travel_pace(_, Faster), Faster > Pace.
tells(3, way_is_covered(Way, Time, Feet)) :-
    happens(travel(_)), way_travelled(Way), time_worded(_, Time), feet_a_minute(Feet).
tells(4, finds_too_late(Who, Ahead)) :-
    happens(travel(_)), travel_tactic(Who, Activity), careful_pace(Activity, Ahead, _), feet_a_minute(Feet),
    Feet > Ahead.
tells(5, may_overlook(Who, Thorough)) :-
    happens(travel(_)), travel_tactic(Who, Activity), careful_pace(Activity, _, Thorough), feet_a_minute(Feet),
    Feet > Thorough.
reports(distance, Way) :- happens(travel(_)), way_travelled(Way).
reports(feet_per_minute, Feet) :- happens(travel(_)), feet_a_minute(Feet).
then(1, passes(Seconds)) :- happens(travel(_)), time_on_the_move(Seconds).

%%% Hustle

hustle_so_far(Who, Before + Seconds) :-
    happens(travel(_)), travel_tactic(Who, "hustle"), time_on_the_move(Seconds),
    Before = #sum { Each : hustled(Who, Each) }.
asks(data(Who, "system.abilities.con.mod")) :- happens(travel(_)), hustle_so_far(Who, _).
hustle_limit(Who, Minutes * Times) :-
    happens(travel(_)), hustle_so_far(Who, _), hustle_minutes(Minutes),
    Times = #max { 1; Modifier : answer(data(Who, _), Modifier) }.
breaks(hustles_too_long(Who, Minutes)) :-
    happens(travel(_)), hustle_so_far(Who, Seconds), hustle_limit(Who, Minutes), Seconds > 60 * Minutes.
sets(hustled(Who), Seconds) :- happens(travel(_)), hustle_so_far(Who, Seconds).
ends(hustled(Who)) :- happens(travel(_)), in_company(_, Who), not hustle_so_far(Who, _).
ends(hustled(Who)) :- happens(wakes_rested(Who, _)).
ends(hustled(Who)) :- happens(wait(_)), hustled(Who, _).
