% Sneak (Player Core).
%
% Reads    happens(Happening)              sneaks_off(Who), and after the move sneak_ends(Who)
%          speed(Who, Type, Feet), route(Move, Index, Cell, Parity, Feet), got_to(Move, Index)
% Derives  a contest of Stealth against each foe that did not observe the creature at the start
%          for its libraries, regards(Observer, Target), weighs_cover(From, Who)

#include "hiding_places.lp".
#include "rivals.lp".

regards(Other, Who) :- happens(sneaks_off(Who)), rivals(Who, Other).
marks(sneaking(Who)) :- happens(sneaks_off(Who)).
marks(was_perceived(Other, Who, State, Best)) :-
    happens(sneaks_off(Who)), perceives(Other, Who, State), obscurity(State, Rank), Rank >= 2,
    senses_allow(Other, Who, Best).
tells(10, sneaks_in_view(Who, Other)) :- happens(sneaks_off(Who)), perceives(Other, Who, ("observed"; "concealed")).

sneak_feet(Feet / 10 * 5) :- happens(sneaks_off(Who)), speed(Who, "land", Feet), Feet >= 10.
breaks(too_slow_to_sneak(Who)) :- happens(sneaks_off(Who)), not sneak_feet(_).
then(10, moves_up_to(Who, Feet); 20, sneak_ends(Who)) :- happens(sneaks_off(Who)), sneak_feet(Feet).

%%% At the end of the move

regards(Other, Who) :- happens(sneak_ends(Who)), was_perceived(Other, Who, _, _).
sneaks_past(Other) :- happens(sneak_ends(Who)), is_screened(Other, Who).
sneaks_past(Other) :- happens(sneak_ends(Who)), screen_unknown(Other, Who).
doubts(hiding_place_assumed(Who)) :- happens(sneak_ends(Who)), screen_unknown(_, Who).

% Only the cover that it had all the way counts.
sneak_stage(Who) :- happens(sneak_ends(Who)).
sneak_stage((X, Y)) :-
    happens(sneak_ends(Who)), got_to(move(Serial, Who, _, _), Last),
    route(move(Serial, Who, _, _), Index, (X, Y, _), _, _), Index < Last.
weighs_cover(Other, Stage) :- happens(sneak_ends(Who)), regards(Other, Who), sneak_stage(Stage).
sneak_cover(Other, Level, Bonus) :-
    happens(sneak_ends(_)), sneaks_past(Other), Level = ("standard"; "greater"), cover_bonus(Level, Bonus),
    Bonus = #min { Each : sneak_stage(Stage), cover_level(Other, Stage, Had), cover_bonus(Had, Each) }.

marks(contender("sneak", Who, Other); circumstance(contested("sneak", Who, Other), option("action:sneak"))) :-
    happens(sneak_ends(Who)), sneaks_past(Other).
marks(circumstance(contested("sneak", Who, Other), (modifier(Label, "circumstance", Bonus); option(Option)))) :-
    happens(sneak_ends(Who)), sneak_cover(Other, Level, Bonus), cover_label(Level, Label), cover_option(Level, Option).
then(10, contest("sneak", Who, "stealth", "perception")) :- happens(sneak_ends(Who)), sneaks_past(_).

sets(detection(Other, Who), "observed"; detection_basis(Other, Who), stealth) :-
    happens(sneak_ends(Who)), regards(Other, Who), not sneaks_past(Other).
then(5, is_looked_at(Other, Who)) :- happens(sneak_ends(Who)), regards(Other, Who), not sneaks_past(Other).
tells(10, sneaks_into_view(Who, Other)) :- happens(sneak_ends(Who)), regards(Other, Who), not sneaks_past(Other).
then(20, looks_around(judged)) :- happens(sneak_ends(_)), detection(_, _, _).
