% Cover's bonus to AC, and to Reflex saves against an area (Player Core, p. 424).
%
% Reads    happens(Happening)              takes_aim and area_meets_cover, from attack_hooks.lp
%          circumstance(Outcome, What)     area(Area) on a save
%          origin_of(Area, Point), at(Who, Square), ruled_cover(Who, Against, Level), taking_cover(Who), hunkered(Who)
%          answer(Question, Value), cover_level(From, Who, Level), cover_cause(From, Who, Cause)
%          cover_bonus(Level, Bonus), cover_label(Level, Label)
% Derives  weighs_cover(From, Who), marks(Fact), asks(Question), tells(Order, Sentence), cites(Sentence, Ground)

#include "cover_between.lp".

weighs_cover(Who, Target) :- happens(takes_aim(Who, _, Target, _)).
asks(attack_range(Who, Statistic)) :- happens(takes_aim(Who, Statistic, Target, _)), hunkered(Target).
lies_low :- happens(takes_aim(Who, Statistic, _, _)), answer(attack_range(Who, Statistic), ranged).

cover_against_attack("greater", cover_lying_low) :- happens(takes_aim(_, _, _, _)), lies_low.
cover_against_attack(Level, Cause) :-
    happens(takes_aim(Who, _, Target, _)), not lies_low, cover_level(Who, Target, Level),
    cover_cause(Who, Target, Cause).

marks(circumstance(Outcome, (opponent_modifier(Label, "circumstance", Bonus); opponent_option(Option)))) :-
    happens(takes_aim(_, _, _, Outcome)), cover_against_attack(Level, _), cover_bonus(Level, Bonus),
    cover_label(Level, Label),
    cover_option(Level, Option).
tells(20, has_cover(Target, Level, Who, Bonus)) :-
    happens(takes_aim(Who, _, Target, _)), cover_against_attack(Level, _), cover_bonus(Level, Bonus), Bonus > 0.
cites(has_cover(Target, Level, Who, Bonus), Cause) :-
    happens(takes_aim(Who, _, Target, _)), cover_against_attack(Level, Cause), cover_bonus(Level, Bonus).

weighs_cover(Origin, Who) :- happens(area_meets_cover(Origin, Who, _)).
cover_against_area(Level, Bonus) :-
    happens(area_meets_cover(Origin, Who, _)), cover_level(Origin, Who, Level), cover_bonus(Level, Bonus),
    Level = ("standard"; "greater").

marks(circumstance(Outcome, (modifier(Label, "circumstance", Bonus); option(Option)))) :-
    happens(area_meets_cover(_, _, Outcome)), cover_against_area(Level, Bonus), cover_label(Level, Label),
    cover_option(Level, Option).
tells(20, has_area_cover(Who, Level, Bonus)) :- happens(area_meets_cover(_, Who, _)), cover_against_area(Level, Bonus).
cites(has_area_cover(Who, Level, Bonus), Cause) :-
    happens(area_meets_cover(Origin, Who, _)), cover_against_area(Level, Bonus), cover_cause(Origin, Who, Cause).
