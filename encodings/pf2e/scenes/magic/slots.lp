% Slots: what pays for a spell, and so the rank that it is cast at.
%
% Reads    happens(cast(Who, Spell)), cast_rank(Rank)
%          the answer to spell_sources(Who, Spell): source(Place, Pool, Rank), pool(Pool, Stored, Most),
%          known, blank_list, and surely_known_at(Rank) if the file names no signature spells;
%          the pools `free` and `uncounted` never run out
%          chosen_today(Who, Entry, Rank, Spell, Count)
%          prepared_afresh(Who)                since it prepared, its pools count from full and not from its file
% Derives  spell_uses(Who, Pool, Left)
%          then(1, spell_is_paid(Who, Spell, Rank))

asks(spell_sources(Who, Spell)) :- happens(cast(Who, Spell)).
spell_known(Fact) :- happens(cast(Who, Spell)), answer(spell_sources(Who, Spell), Fact), not chosen_away(Fact).
chosen_away(source(Place, prepared_copies(Spell, Rank, Entry), Rank); pool(prepared_copies(Spell, Rank, Entry), Stored, Most)) :-
    happens(cast(Who, _)), chosen_today(Who, Entry, Rank, _, _),
    answer(_, source(Place, prepared_copies(Spell, Rank, Entry), _)),
    answer(_, pool(prepared_copies(Spell, Rank, Entry), Stored, Most)).
chosen_away(source(Place, spell_slots(Rank, Entry), Rank)) :-
    happens(cast(Who, _)), chosen_today(Who, Entry, Rank, _, _), answer(_, source(Place, spell_slots(Rank, Entry), _)).
spell_known(source(-1, prepared_copies(Spell, Rank, Entry), Rank); pool(prepared_copies(Spell, Rank, Entry), Count, Count)) :-
    happens(cast(Who, Spell)), chosen_today(Who, Entry, Rank, Spell, Count).

pool_left(Pool, Left) :- happens(cast(Who, _)), spell_known(pool(Pool, _, _)), spell_uses(Who, Pool, Left).
pool_left(Pool, Stored) :-
    happens(cast(Who, _)), spell_known(pool(Pool, Stored, _)), not spell_uses(Who, Pool, _), not prepared_afresh(Who).
pool_left(Pool, Most) :-
    happens(cast(Who, _)), spell_known(pool(Pool, _, Most)), not spell_uses(Who, Pool, _), prepared_afresh(Who).

source_fits(Place, Pool, Rank) :-
    happens(cast(_, _)), spell_known(source(Place, Pool, Rank)), Rank = Asked : cast_rank(Asked).
source_open((Rank, Place), Pool) :-
    happens(cast(_, _)), source_fits(Place, Pool, Rank), pool_left(Pool, Left), Left > 0.
source_open((Rank, Place), Pool) :- happens(cast(_, _)), source_fits(Place, Pool, Rank), Pool = (free; uncounted).
% Unless the event gives a rank, the lowest that is left is used.
source_used(Pool, Rank) :-
    happens(cast(_, _)), source_open((Rank, Place), Pool), (Rank, Place) <= Other : source_open(Other, _).

breaks(spell_unknown(Who, Spell)) :- happens(cast(Who, Spell)), not spell_known(_).
breaks(spell_unprepared(Who, Spell)) :- happens(cast(Who, Spell)), spell_known(_), not spell_known(source(_, _, _)).
breaks(spell_not_at_rank(Who, Spell, Rank)) :-
    happens(cast(Who, Spell)), spell_known(source(_, _, _)), cast_rank(Rank), not source_fits(_, _, _).
breaks(spell_spent(Who, Spell)) :- happens(cast(Who, Spell)), source_fits(_, _, _), not source_open(_, _).

sets(spell_uses(Who, Pool), Left - 1) :- happens(cast(Who, _)), source_used(Pool, _), pool_left(Pool, Left).
tells(1, spends_on_spell(Who, Pool, Left - 1)) :- happens(cast(Who, _)), source_used(Pool, _), pool_left(Pool, Left).
doubts(preparation_unknown(Who)) :- happens(cast(Who, _)), spell_known(blank_list), not chosen_today(Who, _, _, _, _).
doubts(slots_unknown(Who)) :- happens(cast(Who, _)), source_used(uncounted, _).
doubts(signatures_unknown(Who)) :-
    happens(cast(Who, _)), source_used(spell_slots(Rank, _), _), spell_known(surely_known_at(Lowest)), Rank > Lowest.
reports(rank, Rank) :- happens(cast(_, _)), source_used(_, Rank).
then(1, spell_is_paid(Who, Spell, Rank)) :- happens(cast(Who, Spell)), source_used(_, Rank).

%%% Regaining them

ends(spell_uses(Who, Pool)) :- happens(prepares(Who)), spell_uses(Who, Pool, _).
starts(prepared_afresh(Who)) :- happens(prepares(Who)).
