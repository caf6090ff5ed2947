% Rivalry: whether two modifiers that meet both count, by a game's table of bonus types, and which can win.
%
% Reads    stacking(Type, Sign, Policy)            the table; see core/contests.lp
%          bid(Bid, Type, Sign, Least, Most)       the bounds of its size, without the sign
%          bid_cause(Bid, Cause)
%          meeting(First, Second)
% Derives  group(Group, Type, Size)                for a table that is open to any type
%          rivals(First, Second)                   only one of them counts
%          can_win(First, Second, Side)            Side, 1 or 2, is better for some values
%          can_tie(First, Second)

#defined bid/5.
#defined bid_cause/2.
#defined meeting/2.

group(Type, Type, 2) :- bid(Bid, Type, Sign, Least, Most).

bid_kind(Bid, Type, Sign, Policy) :- bid(Bid, Type, Sign, Least, Most), stacking(Type, Sign, Policy).

%% The contest that a modifier enters. One that always counts enters none.

bid_contest(Bid, best(Type, Sign)) :- bid_kind(Bid, Type, Sign, best).
bid_contest(Bid, best(Type, Sign, Cause)) :- bid_kind(Bid, Type, Sign, best_per_cause), bid_cause(Bid, Cause).
bid_contest(Bid, one(Type)) :- bid_kind(Bid, Type, Sign, one).

rivals(First, Second) :- meeting(First, Second), bid_contest(First, Contest), bid_contest(Second, Contest).

%% The larger wins, except where the highest does: there a penalty is weaker for being larger.

reversed(Bid) :- bid_kind(Bid, Type, penalty, one).
strength(Bid, -Most, -Least) :- bid(Bid, Type, Sign, Least, Most), reversed(Bid).
strength(Bid, Least, Most) :- bid(Bid, Type, Sign, Least, Most), not reversed(Bid).

% The first's edge over the second, at its worst and at its best.
lead(First, Second, FirstLow - SecondHigh, FirstHigh - SecondLow) :-
    rivals(First, Second), strength(First, FirstLow, FirstHigh), strength(Second, SecondLow, SecondHigh).

can_win(First, Second, 1) :- lead(First, Second, Worst, Best), Best > 0.
can_win(First, Second, 2) :- lead(First, Second, Worst, Best), Worst < 0.
can_tie(First, Second) :- lead(First, Second, Worst, Best), Worst <= 0, Best >= 0.

#show rivals/2.
#show can_win/3.
#show can_tie/2.
