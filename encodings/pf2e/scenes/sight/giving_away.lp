% What gives a hider away, and when to look again at who sees whom (Player Core, p. 434).
%
% Reads    happens(Happening), detection(Observer, Target, State), detection_basis(Observer, Target, Basis)
%          sneaking(Who)                   a Sneak is under way, and is judged at its end
% Derives  the happenings gives_itself_away, looks_around and is_looked_at

#include "../../../../kb/pf2e/scenes/stealth.lp".

is_lurking(Who) :- happens(acts(Who, _, _, _)), detection(_, Who, ("hidden"; "undetected"; "unnoticed")).
is_lurking(Who) :- happens(acts(Who, _, _, _)), effect(Who, ("hidden"; "undetected"; "unnoticed"), _, _).
then(1, gives_itself_away(Who)) :-
    happens(acts(Who, Action, _, _)), is_lurking(Who), not stealthy_action(Action), not surprising_action(Action).
then(99, gives_itself_away(Who)) :- happens(acts(Who, Action, _, _)), is_lurking(Who), surprising_action(Action).

is_given_away(Observer, Who) :-
    happens(gives_itself_away(Who)), detection(Observer, Who, ("hidden"; "undetected"; "unnoticed")),
    detection_basis(Observer, Who, (stealth; word; told)).
ends(detection(Observer, Who); detection_basis(Observer, Who)) :-
    happens(gives_itself_away(Who)), is_given_away(Observer, Who).
tells(0, gives_position_away(Who)) :- happens(gives_itself_away(Who)), is_given_away(_, Who).
then(10, loses(Who, Slug)) :-
    happens(gives_itself_away(Who)), Slug = ("hidden"; "undetected"; "unnoticed"), effect(Who, Slug, _, _).
then(20, is_looked_at(Observer, Who)) :- happens(gives_itself_away(Who)), is_given_away(Observer, Who).

is_overheard(Observer, Who) :-
    happens(speak(Who)), detection(Observer, Who, ("undetected"; "unnoticed")),
    detection_basis(Observer, Who, (stealth; word)),
    not condition(Observer, "deafened", _).
sets(detection(Observer, Who), "hidden") :- happens(speak(Who)), is_overheard(Observer, Who).
tells(10, speech_is_heard(Who, Observer)) :- happens(speak(Who)), is_overheard(Observer, Who).

% A square that was pointed out is of no use once the creature has left it.
sets(detection_basis(Observer, Who), stealth) :- happens(arrives(Who)), detection_basis(Observer, Who, told).

then(60, looks_around(judged)) :- happens(arrives(Who)), detection(_, _, _), not sneaking(Who).
then(60, looks_around(judged)) :- happens(cover_is_left(Who)), detection(_, Who, _), not sneaking(Who).
then(60, looks_around(unveiled(Who))) :- happens(lost(Who, ("invisible"; "concealed"))), detection(_, Who, _).
then(60, looks_around(judged)) :- happens(lost(Who, ("blinded"; "dazzled"; "unconscious"))), detection(Who, _, _).

% A new condition outweighs what was settled before it.
ends(detection(Observer, Who); detection_basis(Observer, Who)) :-
    happens(gained(Who, ("hidden"; "undetected"; "unnoticed"))), detection(Observer, Who, _).

% Whatever is invisible from the start is undetected, and not just hidden.
then(30, finds_the_invisible) :- happens(scene_opens).
then(10, was_never_seen(Who)) :- happens(finds_the_invisible), condition(Who, "invisible", _).
