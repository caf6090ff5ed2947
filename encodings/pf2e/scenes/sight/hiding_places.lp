% Whether a creature has something to keep out of another's sight with. A library.
%
% Reads    regards(Observer, Target)
% Derives  is_screened(Observer, Target)   it has standard cover or better, or is concealed, or cannot be seen at all
%          screen_unknown(Observer, Target)   it has none that is known, but there is no map to judge by
%          for its libraries, weighs_cover(From, Who)

#include "cover_between.lp".
#include "perceiving.lp".

weighs_cover(Observer, Target) :- regards(Observer, Target).

is_screened(Observer, Target) :- cover_level(Observer, Target, ("standard"; "greater")).
is_screened(Observer, Target) :- senses_allow(Observer, Target, Rank), Rank > 0.

cover_is_known(Observer, Target) :- regards(Observer, Target), at(Observer, _), at(Target, _).
cover_is_known(Observer, Target) :- regards(Observer, Target), ruled_cover(Target, (Observer; anyone), _).
screen_unknown(Observer, Target) :-
    regards(Observer, Target), not is_screened(Observer, Target), not cover_is_known(Observer, Target).
