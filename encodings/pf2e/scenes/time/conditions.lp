% The scene's own `gain` and `lose`, and what Pathfinder adds to effects.lp.
%
% Reads    happens(gain(Who, Name)), gain_value(Value), gain_source(Source), gain_duration(Duration)
%          happens(lose(Who, Name)), lose_amount(Amount), lose_source(Source)
%          happens(immunity(Who, Name))
%          the question effect_named(Name): slug(Slug), value(Value), valued, label(Label), duration(Duration)
%          the question immune_to_condition(Who, Slug): yes
% Derives  is_immune(Who, Slug), new_label(Label) and usual_duration(Duration) for effects.lp

#include "../../../../kb/pf2e/scenes/wearing_off.lp".

asks(effect_named(Name)) :- happens(gain(_, Name)).
asks(effect_named(Name)) :- happens(lose(_, Name)).
named_as(Detail) :- happens(gain(_, Name)), answer(effect_named(Name), Detail).
named_as(Detail) :- happens(lose(_, Name)), answer(effect_named(Name), Detail).

% ---- Gaining

is_timed_instead :- happens(gain(_, _)), named_as(slug(Slug)), has_value_or_time(Slug), not gain_duration(usual).
value_gained(Value) :- happens(gain(_, _)), gain_value(Value).
value_gained(0) :- happens(gain(_, _)), not gain_value(_), is_timed_instead.
value_gained(Value) :- happens(gain(_, _)), not gain_value(_), not is_timed_instead, named_as(value(Value)).
breaks(takes_no_value(Slug)) :- happens(gain(_, _)), gain_value(_), named_as(slug(Slug)), not named_as(valued).
then(10, gains(Who, Slug, Value, Source, Duration)) :-
    happens(gain(Who, _)), named_as(slug(Slug)), value_gained(Value), gain_source(Source), gain_duration(Duration).
then(10, becomes_immune(Who, Name, Source, Duration)) :-
    happens(immunity(Who, Name)), gain_source(Source), gain_duration(Duration).

asks(immune_to_condition(Who, Slug)) :- happens(gains(Who, Slug, _, _, _)).
is_immune(Who, Slug) :- happens(gains(Who, Slug, _, _, _)), answer(immune_to_condition(Who, Slug), yes).
cites(immune_to_effect(Who, Slug), immune_to_condition(Who, Slug)) :-
    happens(gains(Who, Slug, _, _, _)), is_immune(Who, Slug).

asks(effect_named(Slug)) :- happens(gains(_, Slug, _, _, _)).
new_label(Label) :- happens(gains(_, Slug, _, _, _)), answer(effect_named(Slug), label(Label)).
own_duration(Duration) :- happens(gains(_, Slug, _, _, usual)), answer(effect_named(Slug), duration(Duration)).
usual_duration(Duration) :- happens(gains(_, _, _, _, usual)), own_duration(Duration), not own_duration(turn_ends(_)).
usual_duration(next_turns(Source, Count)) :-
    happens(gains(_, _, _, Source, usual)), own_duration(turn_ends(Count)), Source != nobody.
usual_duration(next_turns(Who, Count)) :- happens(gains(Who, _, _, nobody, usual)), own_duration(turn_ends(Count)).

% ---- Losing

is_applied :- happens(lose(Who, _)), named_as(slug(Slug)), effect(Who, Slug, _, _), not lose_source(_).
is_applied :-
    happens(lose(Who, _)), named_as(slug(Slug)), effect(Who, Slug, Instance, _), effect_source(Instance, Source),
    lose_source(Source).
breaks(nothing_to_lose(Who, Slug)) :- happens(lose(Who, _)), named_as(slug(Slug)), not is_applied, not is_granted.
is_granted :- happens(lose(Who, _)), named_as(slug(Slug)), condition(Who, Slug, _), not effect(Who, Slug, _, _).
breaks(granted_by_another(Who, Slug)) :- happens(lose(Who, _)), named_as(slug(Slug)), is_granted.
breaks(takes_no_value(Slug)) :- happens(lose(_, _)), lose_amount(_), named_as(slug(Slug)), not named_as(valued).
then(10, loses(Who, Slug)) :- happens(lose(Who, _)), named_as(slug(Slug)), not lose_amount(_), not lose_source(_).
then(10, loses_from(Who, Slug, Source)) :- happens(lose(Who, _)), named_as(slug(Slug)), lose_source(Source).
then(10, changes(Who, Slug, -Amount)) :- happens(lose(Who, _)), named_as(slug(Slug)), lose_amount(Amount).
