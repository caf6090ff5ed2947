% An action by name: one that the creature owns, or one that the GM describes (Player Core, pp. 414-415).
%
% Reads    happens(action(Who, Name)), described_cost(Cost), described_trait(Trait)
%          the question ability(Who, Name): slug(Slug), cost(Cost), trait(Trait), frequency(Most, Period), triggered,
%          self_effect(Slug, Level)
% Derives  has_own_trigger, limited(Who, Use, Most, Duration) for uses.lp, and the hook used_ability(Who, Slug)

#include "../../../scenes/uses.lp".

asks(ability(Who, Name)) :- happens(action(Who, Name)).
ability_has(Detail) :- happens(action(Who, Name)), answer(ability(Who, Name), Detail).

ability_cost(Cost) :- happens(action(_, _)), described_cost(Cost).
ability_cost(Cost) :- happens(action(_, _)), ability_has(cost(Cost)), not described_cost(_).
breaks(no_such_ability(Who, Name)) :- happens(action(Who, Name)), not ability_cost(_), not ability_has(owned).
breaks(ability_is_passive(Name)) :- happens(action(_, Name)), not ability_cost(_), ability_has(owned).

marks(action_trait(Who, Slug, Trait)) :- happens(action(Who, _)), ability_has(slug(Slug)), ability_has(trait(Trait)).
marks(action_trait(Who, Slug, Trait)) :- happens(action(Who, _)), ability_has(slug(Slug)), described_trait(Trait).
marks(gives_itself(Who, Effect, Level)) :- happens(action(Who, _)), ability_has(self_effect(Effect, Level)).
marks(has_own_trigger) :- happens(action(_, _)), ability_has(triggered).
doubts(trigger_not_judged(Name)) :- happens(action(_, Name)), ability_cost(reaction).
doubts(trigger_not_judged(Name)) :- happens(action(_, Name)), ability_has(triggered).
then(10, acts(Who, Slug, Cost, used_ability(Who, Slug))) :-
    happens(action(Who, _)), ability_has(slug(Slug)), ability_cost(Cost).

% ---- Frequency. A use is spent even if it is disrupted. Turns and rounds limit nothing outside an encounter.

period_lasts(until(turn_ends(Other), 1)) :- happens(action(_, _)), ability_has(frequency(_, turn)), turn_of(Other).
period_lasts(rounds(1)) :- happens(action(_, _)), ability_has(frequency(_, round)), in_encounter.
period_lasts(seconds(Seconds)) :- happens(action(_, _)), ability_has(frequency(_, seconds(Seconds))).
period_lasts(with_effect(day_of(Who))) :- happens(action(Who, _)), ability_has(frequency(_, day)).
limited(Who, Slug, Most, Duration) :-
    happens(action(Who, _)), ability_has(slug(Slug)), ability_has(frequency(Most, _)), period_lasts(Duration).
then(10, runs_out(Thing)) :- happens(prepares(Who)), bound_to(Thing, day_of(Who)).

% ---- What it does. The rest of its text is for later events to carry out.

then(20, gains(Who, Effect, Level, Who, usual)) :- happens(used_ability(Who, _)), gives_itself(Who, Effect, Level).
then(10, attacks(Who, used_ability(Who, Slug))) :- happens(used_ability(Who, Slug)), action_trait(Who, Slug, "attack").
