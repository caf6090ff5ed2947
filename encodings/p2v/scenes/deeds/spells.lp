% Spells: the caster's rank, and sustaining. Their cost, slots and effects are those of any feature.
%
% Reads    happens(sustains(Who, Spell)), spell_rank(Who, Spell, Rank), caster_rank(Who, Rank),
%          sustain_cost(Who, Spell, Cost), active(Who)
% Derives  the state sustained(Who, Spell, Standing): fresh in the turn that casts or sustains it, and due in the next

breaks(rank_is_too_high(Spell, Lowest, Who, Rank)) :-
    happens(uses_feature(Who, Spell)), spell_rank(Who, Spell, Lowest), caster_rank(Who, Rank), Lowest > Rank.

sets(sustained(Who, Spell), fresh) :- happens(resolves(Who, Spell)), sustain_cost(Who, Spell, _).
sets(sustained(Who, Spell), due) :- happens(turn_starts(Who)), sustained(Who, Spell, fresh).

breaks(nothing_to_sustain(Who, Spell)) :- happens(sustains(Who, Spell)), not sustained(Who, Spell, _).
breaks(sustained_already(Spell)) :- happens(sustains(Who, Spell)), sustained(Who, Spell, fresh), in_encounter.
then(10, pays_for(Who, Spell, Cost)) :- happens(sustains(Who, Spell)), sustain_cost(Who, Spell, Cost).

spell_lapses(Who, Spell) :- happens(turn_ends(Who)), sustained(Who, Spell, due).
spell_lapses(Who, Spell) :- happens(died(Who)), sustained(Who, Spell, _).
ends(sustained(Who, Spell)) :- spell_lapses(Who, Spell).
tells(1, spell_ends(Who, Spell)) :- spell_lapses(Who, Spell).
