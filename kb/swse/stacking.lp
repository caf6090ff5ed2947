% Saga's bonus types.
%
% Reads    group(Group, Type, Size)
% Derives  stacking(Type, Sign, Policy)
%          first_wins_ties(Type)

%               type            bonuses         penalties
saga_bonus_type("untyped",      all,            all).
saga_bonus_type("dodge",        all,            all).
saga_bonus_type("circumstance", best_per_cause, all).

% These are alternatives and not bonuses: a statistic uses one, even if it is negative.
saga_bonus_type(("ability"; "base"; "level or armor"), one, one).

% Of any other type the best bonus counts, and so does every penalty.
saga_policies(Type, Bonuses, Penalties) :- saga_bonus_type(Type, Bonuses, Penalties).
saga_policies(Type, best, all) :- group(Group, Type, Size), not saga_bonus_type(Type, _, _).

stacking(Type, bonus, Bonuses) :- saga_policies(Type, Bonuses, Penalties).
stacking(Type, penalty, Penalties) :- saga_policies(Type, Bonuses, Penalties).
first_wins_ties(Type) :- saga_policies(Type, Bonuses, Penalties).
