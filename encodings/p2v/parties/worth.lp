% What each creature adds to the measure that is asked for.
%
% Reads    measure(Name), member(Member, Card, Level, Points), stat(Member, Name, Value)
%          deals(Member, Damage)                       with a feature that it has and can always use
%          copies(Member, Number)
% Derives  worth(Member, Value), listed_worth(Value)

#defined stat/3.
#defined deals/2.

worth(Member, Value) :- measure(Name), stat(Member, Name, Value).
worth(Member, 1) :- measure("bodies"), member(Member, _, _, _).
worth(Member, Value) :- measure("damage"), member(Member, _, _, _), Value = #max { 0; Each : deals(Member, Each) }.

listed_worth(Total) :- Total = #sum { Value * Number, Member : copies(Member, Number), worth(Member, Value) }.
