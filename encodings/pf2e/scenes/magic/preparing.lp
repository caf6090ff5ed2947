% Preparing other spells than the file has: the ranks that the event lists are filled anew in the main spell list.
%
% Reads    happens(prepare(Company)), happens(prepares(Who)), in_company(Place, Who), to_prepare(Rank, Spell, Count)
%          the answer to spell_list(Who): entry(Name), slots(Rank, Most), knows(Spell, Lowest)
% Derives  chosen_today(Who, Entry, Rank, Spell, Count)     it stands until that rank is chosen again

asks(spell_list(Who)) :- happens(prepare(_)), in_company(_, Who), to_prepare(_, _, _).
asks(spell_list(Who)) :- happens(prepares(Who)), to_prepare(_, _, _).

fits_its_slot(Rank, Spell) :-
    happens(prepare(_)), to_prepare(Rank, Spell, _), answer(spell_list(_), knows(Spell, Lowest)), Lowest <= Rank.
breaks(cannot_prepare(Who, Spell, Rank)) :-
    happens(prepare(_)), in_company(_, Who), to_prepare(Rank, Spell, _), not fits_its_slot(Rank, Spell).
breaks(too_few_slots(Who, Most, Rank)) :-
    happens(prepare(_)), in_company(_, Who), to_prepare(Rank, _, _),
    Most = #sum { Slots : answer(spell_list(Who), slots(Rank, Slots)) },
    #sum { Count, Spell : to_prepare(Rank, Spell, Count) } > Most.

ends(chosen_today(Who, Entry, Rank, Spell)) :-
    happens(prepares(Who)), chosen_today(Who, Entry, Rank, Spell, _), to_prepare(Rank, _, _).
sets(chosen_today(Who, Entry, Rank, Spell), Count) :-
    happens(prepares(Who)), answer(spell_list(Who), entry(Entry)), to_prepare(Rank, Spell, Count).
