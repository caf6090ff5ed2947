% Healing from an effect: it is rolled as damage is, and the recipient's nature and rules may change it.
%
% Reads    happens(heal_given(Who))             the event; its facts describe the roll `given`
%          happens(restores(Roll, Who)), answer(healing_taken(Roll, Who), What)
% Derives  then(Order, heals(Who, Amount))

then(10, plain_roll(given)) :- happens(heal_given(_)).
then(20, restores(given, Who)) :- happens(heal_given(Who)).

asks(healing_taken(Roll, Who)) :- happens(restores(Roll, Who)).
tells(1, healing_barred(Who, Words)) :- happens(restores(_, Who)), answer(_, barred(Words)).
tells(2, healing_adjusted(Who, More)) :- happens(restores(_, Who)), answer(_, received(More)), not answer(_, barred(_)).
cites(healing_adjusted(Who, More), Question) :- happens(restores(_, Who)), answer(Question, received(More)).
healing_comes_to(Amount) :-
    happens(restores(_, _)), answer(_, rolled(Rolled)), not answer(_, barred(_)),
    More = #sum { Each : answer(_, received(Each)) }, Amount = #max { Any : Any = (0; Rolled + More) }.
reports(healing, Amount) :- happens(restores(_, _)), healing_comes_to(Amount).
then(10, heals(Who, Amount)) :- happens(restores(_, Who)), healing_comes_to(Amount).
