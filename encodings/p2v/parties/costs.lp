% What each creature of a party costs.
%
% Reads    member(Member, Card, Level, Points), upgrade_cost(Level, Points)
%          takes(Member, Upgrade), items(Member, Number), hero_points(Member, Number)
%          free(Member)
% Derives  cost(Member, Points), extras(Member, Number)

#defined member/4.
#defined takes/2.
#defined items/2.
#defined hero_points/2.

extras(Member, Number) :-
    member(Member, _, _, _),
    Number = #sum { 1, upgrade, Upgrade : takes(Member, Upgrade); Each, items : items(Member, Each);
                    Each, hero_points : hero_points(Member, Each) }.

cost(Member, Total) :-
    member(Member, _, Level, Points), extras(Member, Number),
    Total = #sum { Each, card : member(Member, _, _, Each), not free(Member);
                   Each, extras : upgrade_cost(Level, One), Each = One * Number }.
