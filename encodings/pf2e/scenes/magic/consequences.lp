% Consequences: the damage, conditions or death that a stage of an affliction or a degree of success brings.
%
% Reads    happens(suffers(Who, Case, Source))
%          consequence(Case, Place, What)        harm or lingering(Type, Number, Faces, Flat), gain(Slug, Value, Span), death
%          consequence_trait(Case, Trait)
%          consequence_lasts(Case, Duration)     for a gain that states no time
% Derives  then(Order, Happening), marks(Fact), span_wanted(Purpose, Span)

#include "spans.lp".

case_brings(Place, What) :- happens(suffers(Who, Case, _)), consequence(Case, Place, What), not dead(Who).
case_harms :- case_brings(_, (harm(_, _, _, _); lingering(_, _, _, _))).

marks(damage_dice(Step, Type, Number, Faces, Flat)) :-
    case_brings(_, harm(Type, Number, Faces, Flat)), step_number(Step).
marks(damage_dice(Step, persistent(Type), Number, Faces, Flat)) :-
    case_brings(_, lingering(Type, Number, Faces, Flat)), step_number(Step).
marks(damage_is(Step, trait(Trait))) :-
    happens(suffers(_, Case, _)), case_harms, consequence_trait(Case, Trait), step_number(Step).
then(1, plain_roll(Step)) :- case_harms, step_number(Step).
then(2, deals(Step, Who, full)) :- happens(suffers(Who, _, _)), case_harms, step_number(Step).

span_wanted(gain(Place), span(Number, Faces, Unit)) :- case_brings(Place, gain(_, _, span(Number, Faces, Unit))).
case_duration(Place, Duration) :- span_duration(gain(Place), Duration).
case_duration(Place, Duration) :-
    happens(suffers(_, Case, _)), case_brings(Place, gain(_, _, unstated)), consequence_lasts(Case, Duration).
% An effect item knows its own duration, unless a sustained spell holds it up.
case_duration(Place, usual) :- case_brings(Place, gain(_, _, own)), not impact(sustained).
case_duration(Place, forever) :- case_brings(Place, gain(_, _, own)), impact(sustained).
then(10 + Place, gains(Who, Slug, Value, Source, Duration)) :-
    happens(suffers(Who, _, Source)), case_brings(Place, gain(Slug, Value, _)), case_duration(Place, Duration).

then(99, dies(Who)) :- happens(suffers(Who, _, _)), case_brings(_, death).
