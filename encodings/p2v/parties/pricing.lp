% Which choice of recruits is the better.
%
% Reads    useful(Member, Cost, Gain), points_left(Points), most_copies(Number), scope(Kind)
%          fits(Member, Copy), enlists(Member, Copy), spare(Point)
% Derives  nothing

#defined scope/1.

% To maximise the gain outright leaves the solver no bound to prune by. So each point is priced at the rate of the
% marginal candidate, the one at which the points would run out if the best rates went first, and what is minimised is
% the loss against that rate. The two differ by a constant.
outrated(Member, Other) :-
    useful(Member, Cost, Gain), useful(Other, OtherCost, OtherGain),
    (OtherGain * Cost, Other) > (Gain * OtherCost, Member).
within_reach(Member) :-
    useful(Member, _, _), points_left(Left),
    #sum { Cost, Other, Copy : outrated(Member, Other), fits(Other, Copy), useful(Other, Cost, _) } < Left.
passed(Member) :- outrated(Other, Member), within_reach(Other), most_copies(_).
passed(Member) :- outrated(Member, _), not most_copies(_).
rate(Gain, Cost) :- within_reach(Member), not passed(Member), useful(Member, Cost, Gain).

% When time has run out, only the best rates are tried.
:- scope("best-rates"), enlists(Member, 1), not within_reach(Member).

loss(Member, RateGain * Cost - Gain * RateCost) :- useful(Member, Cost, Gain), rate(RateGain, RateCost).
#minimize { Loss, Member, Copy : enlists(Member, Copy), loss(Member, Loss), Loss > 0;
            -Loss, Member, Copy : fits(Member, Copy), not enlists(Member, Copy), loss(Member, Loss), Loss < 0;
            Gain, Point : spare(Point), rate(Gain, _) }.
