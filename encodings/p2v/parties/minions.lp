% Commanders and their minions.
%
% Reads    member(Member, Card, Level, Points), copies(Member, Number), called(Member, Name)
%          serves(Member, Commander), is_minion(Member)
%          starts_with(Commander, Card, Number), commands(Commander, Card)
% Derives  free(Member), problem(Code, Subject, Found, Expected)

#defined copies/2.
#defined called/2.
#defined serves/2.
#defined is_minion/1.
#defined starts_with/3.
#defined commands/2.

free(Member) :- serves(Member, Commander), member(Member, Card, _, _), starts_with(Commander, Card, _).

problem("not-commanded", Member, Name, 0) :-
    serves(Member, Commander), called(Commander, Name), member(Member, Card, _, _),
    not free(Member), not commands(Commander, Card).
problem("minion-commands", Member, Name, 0) :- serves(Member, Commander), serves(Commander, _), called(Commander, Name).
problem("no-commander", Member, 0, 0) :- is_minion(Member), not serves(Member, _).

retinue(Commander, Card, Listed, Each * Number) :-
    starts_with(Commander, Card, Each), copies(Commander, Number),
    Listed = #sum { Count, Member : serves(Member, Commander), member(Member, Card, _, _), copies(Member, Count) }.
problem("too-many-minions", Commander, Listed, Due) :- retinue(Commander, _, Listed, Due), Listed > Due.
problem("missing-minion", Commander, Listed, Card) :- retinue(Commander, Card, Listed, Due), Listed < Due.
