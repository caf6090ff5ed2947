% Straying: stacks for which the facts were not written.
%
% Reads    assumed(Condition, Expression, Guess)       while the condition holds, translation relied on the guess
%          holds(Condition), value(Expression, Value)
%          chosen(Presence)
% Derives  seeking(Aim)                                set for each solve: `strays`, `alone`, or neither
%
% Translation fixes some values in advance, such as whether a grant happens. A stack that
% changes one is another program, so the search keeps clear of it, and can be asked to list it.

#defined assumed/3.

{ seeking(strays; alone) }.

strays :- assumed(Condition, Expression, Guess), holds(Condition),
    value(Expression, Value), value(Guess, Guessed), Value != Guessed.

:- strays, not seeking(strays).
:- seeking(strays), not strays.
:- seeking(alone), #count { Presence : chosen(Presence) } > 1.
