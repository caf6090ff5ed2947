% Namesakes: which of two modifiers of one slug is sure to be dropped, whatever values their formulas take.
%
% Reads    namesakes(Case, Earlier, Later)         in the order in which they are collected
%          sized(Case, Side, Least, Most)          the bounds of a size, without the sign
%          seen_to_fail(Case, Side)                its predicate fails, and is tested before slugs are compared
% Derives  evicted(Case, Side)
%
% This is the rule by which evaluation evicts a namesake, for two modifiers and for ranges of values.

#defined namesakes/3.
#defined sized/4.
#defined seen_to_fail/2.

% The earlier one is replaced if it is known to be off. Nobody asks that of the later one.
evicted(Case, Earlier) :- namesakes(Case, Earlier, Later), seen_to_fail(Case, Earlier).

sizes(Case, Earlier, Later, LaterLeast - EarlierMost, LaterMost - EarlierLeast) :-
    namesakes(Case, Earlier, Later), not seen_to_fail(Case, Earlier),
    sized(Case, Earlier, EarlierLeast, EarlierMost), sized(Case, Later, LaterLeast, LaterMost).

evicted(Case, Earlier) :- sizes(Case, Earlier, Later, LeastExcess, MostExcess), LeastExcess > 0.
evicted(Case, Later) :- sizes(Case, Earlier, Later, LeastExcess, MostExcess), MostExcess <= 0.

#show evicted/2.
