% Opening: the numbers of triggers and recharges are worked out once, and what features leave out is reported.
%
% Reads    happens(scene_opens), numbered(Part, Holder), recharges(Subfeature, Use, When)
%          only_prose(Holder, Name), omitted(Holder, Name, Text), caveat(Sentence)
% Derives  reckons(Trial), the state trigger_number(Part, Number), most_uses(Holder, Use, Most) and
%          uses(Holder, Use, Left)

#include "formulas.lp".

doubts(feature_is_prose(Holder, Name)) :- happens(scene_opens), only_prose(Holder, Name).
doubts(feature_omits(Holder, Name, Text)) :- happens(scene_opens), omitted(Holder, Name, Text).
doubts(Sentence) :- happens(scene_opens), caveat(Sentence).

reckons(trial(Part, "", "", Holder)) :- happens(scene_opens), numbered(Part, Holder).
comes_to(Part, Number) :-
    happens(scene_opens), deciding(trial(Part, _, _, _), Question), answer(Question, value(0, Number)).
breaks(number_needs_nobody(Holder, Text)) :- happens(scene_opens), unsettled(trial(_, _, _, Holder), Text).

sets(trigger_number(Part), Number) :- comes_to(Part, Number).
sets((most_uses(Holder, Use); uses(Holder, Use)), Most) :-
    comes_to(uses_of(Sub), Most), recharges(Sub, Use, _), Sub = sub(Holder, _, _).
