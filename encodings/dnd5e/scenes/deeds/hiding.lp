% Hiding: a Stealth check against the passive Perception of each foe that cannot see the creature clearly.
%
% Reads    happens(performs(Who, "hide")), happens(gives_itself_away(Who)), happens(searches(Who, Target, Sense))
%          happens(arrives(Who)), happens(casts(Who, Spell, School, Level))
%          has_hiding_place                the event: something that the map does not show
%          roll_total(Roll, Total), roll_result(Roll, Result)
% Derives  the state hidden_from(Who, Other), stealth_total(Who, Total)
%          looks/2, regards/2, needs_number/2

#include "../field/sight.lp".
#include "../field/sides.lp".
#include "../numbers.lp".

hider(Who) :- happens(performs(Who, "hide")).
hider(Who) :- happens(hiding_is_judged(roll(_, Who, _, _))).
regards(Other, Who) :- hider(Who), creature(Other).
onlooker(Other, Who) :-
    hider(Who), creature(Other), not dead(Other), not stance(Other, Who, "hostile", 0), not condition(Other, Name, _) : numbs(Name).
looks(Other, Who) :- onlooker(Other, Who).
may_be_fooled(Other) :- onlooker(Other, Who), unseen(Other, Who, _).
may_be_fooled(Other) :- onlooker(Other, _), has_hiding_place.
breaks(in_plain_sight(Who)) :- happens(performs(Who, "hide")), onlooker(_, Who), not may_be_fooled(_).

stealth_roll(roll(Key, Who, "check", "")) :- happens(performs(Who, "hide")), step_number(Key).
marks(roll_uses(Roll, "stealth")) :- stealth_roll(Roll).
then(10, d20(Roll); 20, hiding_is_judged(Roll)) :- stealth_roll(Roll).

stealth_shown(Who, Total) :- happens(hiding_is_judged(Roll)), Roll = roll(_, Who, _, _), roll_total(Roll, Total).
needs_number(Other, "PERCEPTION") :- stealth_shown(_, _), may_be_fooled(Other).
is_fooled(Other, Who, 10 + Bonus) :- stealth_shown(Who, Total), number(Other, "PERCEPTION", Bonus), Total > 10 + Bonus.
sets(stealth_total(Who), Total) :- stealth_shown(Who, Total).
starts(hidden_from(Who, Other)) :- is_fooled(Other, Who, _).
ends(hidden_from(Who, Other)) :- stealth_shown(Who, _), hidden_from(Who, Other).
tells(0, hides_from(Who, Other, Passive)) :- is_fooled(Other, Who, Passive).
tells(0, notices(Other, Who, 10 + Bonus)) :-
    stealth_shown(Who, _), number(Other, "PERCEPTION", Bonus), not is_fooled(Other, Who, _).
tells(0, sees_clearly(Other, Who)) :- stealth_shown(Who, _), onlooker(Other, Who), not may_be_fooled(Other).

ends(hidden_from(Who, Other)) :- happens(gives_itself_away(Who)), hidden_from(Who, Other).
tells(0, is_hidden_no_more(Who)) :- happens(gives_itself_away(Who)).
doubts(may_be_revealed(Who)) :- happens(arrives(Who)), hidden_from(Who, _).
doubts(may_be_revealed(Who)) :- happens(casts(Who, _, _, _)), hidden_from(Who, _).

% ---- The Search action

breaks(nothing_to_find(Who, Target)) :- happens(searches(Who, Target, _)), not hidden_from(Target, Who).
search_roll(roll(Key, Who, "check", Target), Sense, Total) :-
    happens(searches(Who, Target, Sense)), step_number(Key), stealth_total(Target, Total).
marks(roll_uses(Roll, "perception"); roll_against(Roll, dc(Total)); roll_trait(Roll, "ROLL.SENSE", Sense)) :-
    search_roll(Roll, Sense, Total).
then(5, pays(Who, action); 10, d20(Roll); 20, search_is_judged(Roll)) :- search_roll(Roll, _, _), Roll = roll(_, Who, _, _).
finds(Who, Target) :- happens(search_is_judged(Roll)), Roll = roll(_, Who, _, Target), roll_result(Roll, success).
ends(hidden_from(Target, Who)) :- finds(Who, Target).
tells(0, has_found(Who, Target)) :- finds(Who, Target).
