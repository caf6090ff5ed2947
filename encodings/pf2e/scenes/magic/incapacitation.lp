% What a save is told of the effect that calls for it: its traits, for bonuses against them, and incapacitation.
%
% Reads    happens(check(Who, Statistic, Against, Outcome))
%          effect_save_trait(Outcome, Trait), effect_save_level(Outcome, Level)
% Derives  marks(Fact)

marks(circumstance(Outcome, option(Trait))) :-
    happens(check(_, _, _, Outcome)), effect_save_trait(Outcome, Trait), Trait != "incapacitation".

% The check measures a creature against twice a rank, so an effect of a level that the creature exceeds is given one.
outlevels_effect(Outcome, Level) :-
    happens(check(Who, _, _, Outcome)), effect_save_trait(Outcome, "incapacitation"), effect_save_level(Outcome, Level),
    level(Who, Own), Own > Level.
marks(circumstance(Outcome, option("incapacitation"); Outcome, rank(Level / 2))) :-
    happens(check(_, _, _, _)), outlevels_effect(Outcome, Level).
doubts(incapacitation_needs_level) :-
    happens(check(_, _, _, Outcome)), effect_save_trait(Outcome, "incapacitation"), not effect_save_level(Outcome, _).
