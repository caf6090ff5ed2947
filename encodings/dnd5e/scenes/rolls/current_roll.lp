% The roll that is being made, as features see it. One may come inside another, which waits until it is over.
%
% Reads    happens(d20(Roll)), roll_uses(Roll, Skill), roll_trait(Roll, Attribute, Value), ability_of(Skill, Ability)
%          closing(Roll)                   the roll is over
% Derives  the attributes ROLL.*, and the state is_rolling(Who, Key)

roll_attribute("ROLL.KIND"; "ROLL.CLASS"; "ROLL.ABILITY"; "ROLL.SKILL"; "ROLL.SENSE"; "ROLL.MAGICAL").
shown_trait("ROLL.KIND", Kind) :- happens(d20(roll(_, _, Kind, _))).
shown_trait("ROLL.ABILITY", Ability) :- happens(d20(Roll)), roll_uses(Roll, Skill), ability_of(Skill, Ability).
shown_trait("ROLL.SKILL", Skill) :- happens(d20(Roll)), roll_uses(Roll, Skill), not ability_of(Skill, Skill).
shown_trait(Name, Value) :- happens(d20(Roll)), roll_trait(Roll, Name, Value).
sets(attribute(Each, Name), Value) :- shown_trait(Name, Value), id(Each, _).

outer_trait(Each, Name, Value) :- happens(d20(_)), roll_attribute(Name), attribute(Each, Name, Value).
ends(attribute(Each, Name)) :- outer_trait(Each, Name, _).
marks(trait_waits(Roll, Each, Name, Value)) :- happens(d20(Roll)), outer_trait(Each, Name, Value).
outer_edge(edge(Who, Edge, Label)) :- happens(d20(roll(_, Who, _, _))), is_rolling(Who, _), edge(Who, Edge, Label).
ends(Fluent) :- outer_edge(Fluent).
marks(edge_waits(Roll, Fluent)) :- happens(d20(Roll)), outer_edge(Fluent).
starts(is_rolling(Who, Key)) :- happens(d20(roll(Key, Who, _, _))).

ends(is_rolling(Who, Key)) :- closing(roll(Key, Who, _, _)).
starts(Fluent) :- closing(Roll), edge_waits(Roll, Fluent).
ends(attribute(Each, Name)) :- closing(_), roll_attribute(Name), attribute(Each, Name, _).
sets(attribute(Each, Name), Value) :- closing(Roll), trait_waits(Roll, Each, Name, Value).
