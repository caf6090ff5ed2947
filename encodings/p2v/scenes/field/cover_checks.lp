% The cover and concealment checks themselves: a 1 on a d6 turns the attack aside.
%
% Reads    happens(checks_cover(Outcome, Thing)), happens(checks_concealment(Outcome, Thing)),
%          happens(gets_through(Outcome))
% Derives  marks(redirected(Outcome, Creature)), marks(attack_is_lost(Outcome)), then(Order, Outcome)

rolls(dice(cover, 1, 6)) :- happens(checks_cover(Outcome, _)), not attack_is_lost(Outcome), not redirected(Outcome, _).
cover_told(cover_is_passed(Thing, Face)) :- happens(checks_cover(_, Thing)), answer(dice(cover, 1, 6), Face), Face > 1.
cover_told(cover_is_hit(Thing)) :- happens(checks_cover(_, Thing)), answer(dice(cover, 1, 6), 1).
tells(0, Sentence) :- happens(checks_cover(_, _)), cover_told(Sentence).
cites(Sentence, cover_reading(Reading)) :-
    happens(checks_cover(_, Other)), creature(Other), cover_told(Sentence), cover_from(Reading).
marks(redirected(Outcome, Other)) :-
    happens(checks_cover(Outcome, Other)), answer(dice(cover, 1, 6), 1), creature(Other).
marks(attack_is_lost(Outcome)) :-
    happens(checks_cover(Outcome, Thing)), answer(dice(cover, 1, 6), 1), not creature(Thing).

rolls(dice(concealment, 1, 6)) :-
    happens(checks_concealment(Outcome, _)), not attack_is_lost(Outcome), not redirected(Outcome, _).
tells(0, concealment_is_passed(Thing, Face)) :-
    happens(checks_concealment(_, Thing)), answer(dice(concealment, 1, 6), Face), Face > 1.
tells(0, concealment_spoils(Thing)) :- happens(checks_concealment(_, Thing)), answer(dice(concealment, 1, 6), 1).
marks(attack_is_lost(Outcome)) :- happens(checks_concealment(Outcome, _)), answer(dice(concealment, 1, 6), 1).

then(10, Outcome) :- happens(gets_through(Outcome)), not attack_is_lost(Outcome).
