% Looking again: stealth lasts only while there is something to keep out of sight with (Player Core, p. 434).
%
% Reads    happens(Happening)              looks_around(Why), is_looked_at(Observer, Target) and was_never_seen(Who)
% Derives  is_exposed(Observer, Target), becomes(Observer, Target, State, Basis)
%          for its libraries, regards(Observer, Target)

#include "hiding_places.lp".
#include "settling.lp".

regards(Observer, Target) :-
    happens(looks_around(_)), detection_basis(Observer, Target, (stealth; told)),
    not detection(Observer, Target, "observed"),
    not dead(Observer), not dead(Target).
% Without a map, the creature may be behind anything, unless what hid it is known to have ended.
may_be_screened(Observer, Target) :-
    happens(looks_around(Why)), screen_unknown(Observer, Target), Why != unveiled(Target).
is_exposed(Observer, Target) :-
    happens(looks_around(_)), regards(Observer, Target), not is_screened(Observer, Target),
    not may_be_screened(Observer, Target).
tells(10, in_plain_view(Target, Observer)) :- happens(looks_around(_)), is_exposed(Observer, Target).

regards(Observer, Target) :- happens(is_looked_at(Observer, Target)).
tells(10, now_perceived(Target, State, Observer)) :-
    happens(is_looked_at(Observer, Target)), perceives(Observer, Target, State).
cites(now_perceived(Target, State, Observer), Sentence) :-
    happens(is_looked_at(Observer, Target)), perceives(Observer, Target, State), State != "observed",
    senses_explain(Observer, Target, Sentence).
reports(detection, State) :- happens(is_looked_at(Observer, Target)), perceives(Observer, Target, State).
% What Seek settled needs keeping only against a condition.
is_exposed(Observer, Target) :-
    happens(is_looked_at(Observer, Target)), detection(Observer, Target, "observed"),
    detection_basis(Observer, Target, stealth),
    not condition(Target, "hidden", _), not condition(Target, "undetected", _), not condition(Target, "unnoticed", _).

regards(Observer, Who) :- happens(was_never_seen(Who)), creature(Observer), Observer != Who.
becomes(Observer, Who, "undetected", stealth) :-
    happens(was_never_seen(Who)), senses_allow(Observer, Who, Rank), Rank >= 2,
    not perceives(Observer, Who, "unnoticed").
