% A caster's rank and spell slots.
%
% Reads    slots(Source, Rank, Number), at_will_rank(Source, Rank), cantrip_rank(Source, Rank)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined slots/3.
#defined at_will_rank/2.
#defined cantrip_rank/2.

castable(Source, Rank) :- slots(Source, Rank, _).
castable(Source, Rank) :- at_will_rank(Source, Rank).
castable(Source, Rank) :- cantrip_rank(Source, Rank), not slots(_, _, _), not at_will_rank(_, _).
ruling(stat("caster-rank"), Top, caster_rank) :- Top = #max { Rank : castable(_, Rank) }, castable(_, _).
rests_on(stat("caster-rank"), source(Source)) :- ruling(stat("caster-rank"), Top, caster_rank), castable(Source, Top).

top_rank(Top) :- Top = #max { Rank : slots(_, Rank, _) }, slots(_, _, _).
% Halves are summed before they are rounded, as the appendix's example needs.
counted_halves(Source, 2 * Number) :- top_rank(Top), slots(Source, Top, Number).
counted_halves(Source, Number) :- top_rank(Top), slots(Source, Rank, Number), Top - 2 <= Rank, Rank < Top.
by_formula(Sum / 2 - 2) :- top_rank(_), Sum = #sum { Halves, Source : counted_halves(Source, Halves) }.
ruling(stat("spell-slots"), Number, slots) :- by_formula(Number), Number >= 1.
ruling(stat("spell-slots"), 1, one_slot) :- by_formula(Number), Number < 1.
rests_on(stat("spell-slots"), source(Source)) :- counted_halves(Source, _).
