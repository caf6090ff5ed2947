% Flanking: a creature between two enemies that can reach it is off-guard against every attacker.
%
% Reads    happens(check(Who, Statistic, dc_of(Target, "armor"), Outcome)), feature_melee(Who, Feature, Reach),
%          is_strike(Who, Feature), immune_to(Who, Slug)
% Derives  marks(circumstance(Outcome, opponent_with("off-guard")))
%          for its libraries, measures(One, Other), figures(Thing)

#include "measuring.lp".

might_flank(Enemy, Target) :-
    happens(check(_, _, dc_of(Target, "armor"), _)), at(Target, _), side(Target, Side), side(Enemy, Other),
    Other != Side,
    at(Enemy, _), not dead(Enemy), not condition(Enemy, "helpless", _), not condition(Enemy, "swallowed", _),
    not immune_to(Target, "flanked"), not immune_to(Target, "off-guard").
measures(Enemy, Target) :- might_flank(Enemy, Target), might_flank(Other, Target), Other != Enemy.
threatens_flank(Enemy, Target) :-
    might_flank(Enemy, Target), reach_apart(Enemy, Target, Squares),
    Squares <= #max { 1; Reach : feature_melee(Enemy, Feature, Reach), is_strike(Enemy, Feature) }.
figures(Enemy; Target) :- threatens_flank(Enemy, Target).

% The line between their centres passes through the space, and does more than graze a corner. They are on opposite
% sides if the target's centre lies between them.
flanked_by(Target, One, Other) :-
    threatens_flank(One, Target), threatens_flank(Other, Target), One < Other,
    figure(One, (FromX, FromY), _, _), figure(Other, (OntoX, OntoY), _, _), figure(Target, (X, Y), Half, _),
    |(OntoX - FromX) * (Y - FromY) - (OntoY - FromY) * (X - FromX)| < Half * (|OntoX - FromX| + |OntoY - FromY|),
    (FromX - X) * (OntoX - X) + (FromY - Y) * (OntoY - Y) < 0.

marks(circumstance(Outcome, opponent_with("off-guard"))) :-
    happens(check(_, _, dc_of(Target, _), Outcome)), flanked_by(Target, _, _).
tells(0, is_flanked(Target, One, Other)) :-
    happens(check(_, _, dc_of(Target, _), _)), flanked_by(Target, _, _),
    (One, Other) = #min { (First, Second) : flanked_by(Target, First, Second) }.
