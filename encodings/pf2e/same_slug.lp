% Same slug: Foundry keeps one modifier of each slug, whatever their types and signs.
%
% Reads    namesake(Kept, Line, Previous, Amount)      Kept is the line's gate; Previous is that of the
%                                                      namesake before it, or `nobody`
%          namesake_tests(Kept, Present, Enabled)      conditions: it is in the list; it is switched on
%          holds(Condition), fails(Condition)
%          value(Amount, Value), ratio(Value, Numerator, Denominator)
% Derives  operand(Value)
%          holds(Kept), fails(Kept)
%          displaced(Kept, Winner)
%
% Foundry never asks whether a newcomer is enabled, so a larger modifier that does not
% apply can evict a smaller one that does. By the book, Present includes the predicate.

present(Kept) :- namesake_tests(Kept, Present, Enabled), holds(Present).
missing(Kept) :- namesake_tests(Kept, Present, Enabled), fails(Present).

worth(Kept, Value) :- namesake(Kept, Line, Previous, Amount), present(Kept), value(Amount, Value).
operand(Value) :- worth(Kept, Value).
size(Kept, |Numerator|, Denominator) :- worth(Kept, Value), ratio(Value, Numerator, Denominator).

%% A fold along the namesakes: who holds the slug after each one

holder(nobody, nobody).
faces(Kept, Holder) :- namesake(Kept, Line, Previous, Amount), holder(Previous, Holder).

holder(Kept, Holder) :- faces(Kept, Holder), missing(Kept).
holder(Kept, Kept) :- faces(Kept, nobody), present(Kept).
holder(Kept, Kept) :- faces(Kept, Holder), present(Kept), namesake_tests(Holder, Present, Enabled), fails(Enabled).

excess(Kept, Holder, Numerator * HolderDenominator - HolderNumerator * Denominator) :-
    faces(Kept, Holder), namesake_tests(Holder, Present, Enabled), holds(Enabled),
    size(Kept, Numerator, Denominator), size(Holder, HolderNumerator, HolderDenominator).
holder(Kept, Kept) :- excess(Kept, Holder, Excess), Excess > 0.
holder(Kept, Holder) :- excess(Kept, Holder, Excess), Excess <= 0.

%% The last holder is handed back along the chain

followed(Previous) :- namesake(Kept, Line, Previous, Amount).
survivor(Kept, Holder) :- holder(Kept, Holder), not followed(Kept).
survivor(Previous, Holder) :- survivor(Kept, Holder), namesake(Kept, Line, Previous, Amount), Previous != nobody.

holds(Kept) :- survivor(Kept, Kept).
fails(Kept) :- survivor(Kept, Holder), Holder != Kept.
displaced(Kept, Winner) :- survivor(Kept, Holder), Holder != Kept, namesake(Holder, Winner, Previous, Amount).
