% Pool: which items are taken, within the limits on what one creature can have at once.
%
% Reads    candidate(Presence, Level)                  Presence is the condition that its rules wait for
%          burden(Condition, Limit, Amount, Holder)    while the condition holds, it uses up this much
%          capacity(Limit, Most)
%          required(Condition)
%          holds(Condition), fails(Condition)
% Derives  chosen(Presence)
%          holds(Presence), fails(Presence)

#defined candidate/2.
#defined burden/4.
#defined capacity/2.
#defined required/1.

{ chosen(Presence) } :- candidate(Presence, Level).

holds(Presence) :- chosen(Presence).
fails(Presence) :- candidate(Presence, Level), not chosen(Presence).

:- capacity(Limit, Most), #sum { Amount, Holder : burden(Condition, Limit, Amount, Holder), holds(Condition) } > Most.
:- required(Condition), fails(Condition).

% Among equal totals the fewest items win, and then those that are easiest to come by.
#minimize { 1@2, Presence : chosen(Presence) }.
#minimize { Level@1, Presence : chosen(Presence), candidate(Presence, Level) }.

#show chosen/1.
