% Point Out (Player Core, p. 419).
%
% Reads    happens(shows_allies(Who, Target))
%          misheard(Ally)                  the GM's word that it cannot hear or understand
% Derives  becomes(Observer, Target, State, Basis), or a contest for an ally that cannot hear
%          for its libraries, regards(Observer, Target)

#include "perceiving.lp".
#include "rivals.lp".
#include "settling.lp".

regards(Who, Target; Ally, Target; Ally, Who) :-
    happens(shows_allies(Who, Target)), comrades(Who, Ally), Ally != Target.
has_lost_track(Observer) :- happens(shows_allies(_, Target)), perceives(Observer, Target, ("undetected"; "unnoticed")).
needs_showing(Ally) :- happens(shows_allies(Who, _)), comrades(Who, Ally), has_lost_track(Ally).

breaks(cannot_point_at_undetected(Who, Target)) :- happens(shows_allies(Who, Target)), has_lost_track(Who).
breaks(no_ally_to_show(Who, Target)) :- happens(shows_allies(Who, Target)), not needs_showing(_).

sees_gesture(Ally) :-
    happens(shows_allies(Who, _)), needs_showing(Ally), perceives(Ally, Who, ("observed"; "concealed")).
tells(20, misses_gesture(Ally, Who)) :- happens(shows_allies(Who, _)), needs_showing(Ally), not sees_gesture(Ally).

misses_words(Ally) :- happens(shows_allies(_, _)), sees_gesture(Ally), condition(Ally, "deafened", _).
misses_words(Ally) :- happens(shows_allies(_, _)), sees_gesture(Ally), misheard(Ally).
marks(contender("point-out", Ally, Target)) :- happens(shows_allies(_, Target)), misses_words(Ally).
then(50, contest("point-out", Ally, "perception", "stealth")) :- happens(shows_allies(_, _)), misses_words(Ally).

becomes(Ally, Target, "hidden", told) :- happens(shows_allies(_, Target)), sees_gesture(Ally), not misses_words(Ally).
tells(10, now_perceived(Target, State, Ally)) :- happens(shows_allies(_, _)), becomes(Ally, Target, State, _).
