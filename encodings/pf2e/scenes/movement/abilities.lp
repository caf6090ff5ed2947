% Abilities: one form for all that the tables of movement can name. A library.
%
% Reads    concerns(Who), has(Who, Slug), trait(Who, Trait), effect(Who, Slug, Serial, Value)
% Derives  able(Who, Ability)

able(Who, feat(Slug)) :- concerns(Who), has(Who, Slug).
able(Who, trait(Trait)) :- concerns(Who), trait(Who, Trait).
able(Who, effect(Slug)) :- concerns(Who), effect(Who, Slug, _, _).
