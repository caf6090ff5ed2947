% Hide (Player Core).
%
% Reads    happens(Happening), contest_degree(Action, Who, Other, Degree)
% Derives  a contest of Stealth against each foe that observes the creature, and what comes of it
%          for its libraries, regards(Observer, Target)

#include "hiding_places.lp".
#include "rivals.lp".

regards(Other, Who) :- happens(tries_to_hide(Who)), rivals(Who, Other).
is_watching(Other) :- happens(tries_to_hide(Who)), perceives(Other, Who, ("observed"; "concealed")).
hides_from(Other) :- happens(tries_to_hide(Who)), is_watching(Other), is_screened(Other, Who).
hides_from(Other) :- happens(tries_to_hide(Who)), is_watching(Other), screen_unknown(Other, Who).

breaks(nowhere_to_hide(Who)) :-
    happens(tries_to_hide(Who)), not hides_from(_), rivals(Who, _), is_watching(Other) : rivals(Who, Other).
doubts(hiding_place_assumed(Who)) :- happens(tries_to_hide(Who)), hides_from(Other), screen_unknown(Other, Who).
tells(10, too_exposed_to_hide(Who, Other)) :- happens(tries_to_hide(Who)), is_watching(Other), not hides_from(Other).
tells(10, unwatched(Who)) :- happens(tries_to_hide(Who)), not is_watching(_).

marks(contender("hide", Who, Other)) :- happens(tries_to_hide(Who)), hides_from(Other).
marks(circumstance(contested("hide", Who, Other), option("action:hide"))) :-
    happens(tries_to_hide(Who)), hides_from(Other).
marks(circumstance(contested("hide", Who, Other), (modifier(Label, "circumstance", Bonus); option(Option)))) :-
    happens(tries_to_hide(Who)), hides_from(Other), cover_level(Other, Who, Level), Level = ("standard"; "greater"),
    cover_bonus(Level, Bonus), cover_label(Level, Label), cover_option(Level, Option).
then(50, contest("hide", Who, "stealth", "perception")) :- happens(tries_to_hide(Who)), hides_from(_).
