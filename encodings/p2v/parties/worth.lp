% What each creature adds to the measure that is asked for.
%
% Reads    measure(Name), member(Member, Card, Level, Points), stat(Member, Name, Value)
%          deals(Member, Damage)                       with a feature that it has and can always use
%          heightens(Member, Damage, Step, Every, Ranks)   a cantrip, cast so many ranks above its own
%          copies(Member, Number)
% Derives  worth(Member, Value), listed_worth(Value)

#defined stat/3.
#defined deals/2.
#defined heightens/5.

can_deal(Member, Damage) :- deals(Member, Damage).
can_deal(Member, Damage + Ranks / Every * Step) :- heightens(Member, Damage, Step, Every, Ranks).

worth(Member, Value) :- measure(Name), stat(Member, Name, Value).
worth(Member, 1) :- measure("bodies"), member(Member, _, _, _).
worth(Member, Value) :-
    measure("damage"), member(Member, _, _, _), Value = #max { 0; Each : can_deal(Member, Each) }.

listed_worth(Total) :- Total = #sum { Value * Number, Member : copies(Member, Number), worth(Member, Value) }.
