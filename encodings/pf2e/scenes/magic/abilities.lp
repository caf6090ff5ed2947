% Saves against anything but a spell: a breath, a gaze, a trap. What the event gives overrules the ability's text.
%
% Reads    happens(save(Source, Name)), stated_impact(Fact), uses_ability
%          the answer to save_ability(Who, Name): the facts of impact.lp, and cost(Cost)
% Derives  impact(Fact)

asks(save_ability(Who, Name)) :- happens(save(Who, Name)), uses_ability.
ability_is(Fact) :- happens(save(Who, Name)), answer(save_ability(Who, Name), Fact).
breaks(ability_unknown(Who, Name)) :- happens(save(Who, Name)), uses_ability, not ability_is(_).

ability_overruled(save(Own)) :- happens(save(_, _)), ability_is(save(Own)), stated_impact(save(_)).
ability_overruled(against(Own)) :- happens(save(_, _)), ability_is(against(Own)), stated_impact(against(_)).
ability_overruled(area(Shape, Feet)) :- happens(save(_, _)), ability_is(area(Shape, Feet)), stated_impact(area(_, _)).
ability_overruled(damage(Own)) :- happens(save(_, _)), ability_is(damage(Own)), stated_impact(harm(_, _, _, _)).
ability_overruled(level(Own)) :- happens(save(_, _)), ability_is(level(Own)), stated_impact(level(_)).
ability_overruled(basic) :- happens(save(_, _)), stated_impact(not_basic).
save_is(Fact) :- happens(save(_, _)), ability_is(Fact), not ability_overruled(Fact).
save_is(Fact) :- happens(save(_, _)), stated_impact(Fact).

breaks(save_needs("save")) :- happens(save(_, _)), save_is(_), not save_is(save(_)).
breaks(save_needs("dc")) :- happens(save(_, _)), save_is(_), not save_is(against(_)).
doubts(limit_not_counted(Name)) :- happens(save(_, Name)), save_is(limited).
marks(impact(Fact)) :- happens(save(_, _)), save_is(Fact).
marks(impact(name(Name); lasts(forever))) :- happens(save(_, Name)).
marks(impact(level(Level))) :- happens(save(Who, _)), level(Who, Level), not save_is(level(_)).

marks(action_trait(Who, Name, Trait)) :- happens(save(Who, Name)), save_is(trait(Trait)).
then(1, acts(Who, Name, Cost, impact_spreads(Who))) :- happens(save(Who, Name)), save_is(cost(Cost)).
then(1, impact_spreads(Who)) :- happens(save(Who, _)), not save_is(cost(_)).
