% A caster's rank and spell slots.
%
% Reads    slots(Source, Rank, Number), cantrip_rank(Source, Rank)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined slots/3.
#defined cantrip_rank/2.

top_rank(Top) :- Top = #max { Rank : slots(_, Rank, _) }, slots(_, _, _).
ruling(stat("caster-rank"), Top, caster_rank) :- top_rank(Top).
rests_on(stat("caster-rank"), source(Source)) :- top_rank(Top), slots(Source, Top, _).

only_cantrips(Top) :- Top = #max { Rank : cantrip_rank(_, Rank) }, cantrip_rank(_, _), not slots(_, _, _).
ruling(stat("caster-rank"), Top, caster_rank) :- only_cantrips(Top).
rests_on(stat("caster-rank"), source(Source)) :- only_cantrips(Top), cantrip_rank(Source, Top).

% Halves are summed before they are rounded, as the appendix's example needs.
counted_halves(Source, 2 * Number) :- top_rank(Top), slots(Source, Top, Number).
counted_halves(Source, Number) :- top_rank(Top), slots(Source, Rank, Number), Top - 2 <= Rank, Rank < Top.
by_formula(Sum / 2 - 2) :- top_rank(_), Sum = #sum { Halves, Source : counted_halves(Source, Halves) }.
ruling(stat("spell-slots"), Number, slots) :- by_formula(Number), Number >= 1.
ruling(stat("spell-slots"), 1, one_slot) :- by_formula(Number), Number < 1.
rests_on(stat("spell-slots"), source(Source)) :- counted_halves(Source, _).
