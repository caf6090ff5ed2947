% Conditions and effects. Each application is kept apart, with its own source and duration; the highest value counts.
%
% Reads    happens(gains(Who, Slug, Value, Source, Duration))    see durations.lp; `usual` is the effect's own
%          happens(loses(Who, Slug)), happens(loses_from(Who, Slug, Source)), happens(changes(Who, Slug, Delta))
%          happens(becomes_immune(Who, Slug, Source, Duration))  to a condition, an effect or an ability
%          through_ability(Slug)           what the event's gains come from
%          is_immune(Who, Slug)            the game's rules
%          usual_duration(Duration)        the game's rules; without it, `usual` is forever
%          duration_in_words(Duration, Sentence)
%          new_label(Label)                the game's rules: what the log calls the effect that is gained, if not Slug
% Derives  the state effect(Who, Slug, Instance, Value), effect_source(Instance, Source), immune_for_now(Who, Slug),
%          effect_label(Slug, Label)
%          the hooks refresh(Who), gained(Who, Slug), lost(Who, Slug)
%          gained_for(Duration)
%
% An Instance is also the Thing whose duration runs, so expires(Instance) ends one application.

% ---- Gaining

warded_by(Slug) :- happens(gains(Who, Slug, _, _, _)), is_immune(Who, Slug).
warded_by(Slug) :- happens(gains(Who, Slug, _, _, _)), immune_for_now(Who, Slug).
warded_by(Ability) :- happens(gains(Who, _, _, _, _)), through_ability(Ability), immune_for_now(Who, Ability).
tells(10, immune_to_effect(Who, Slug)) :- happens(gains(Who, _, _, _, _)), warded_by(Slug).

gained_for(Duration) :- happens(gains(_, _, _, _, Duration)), Duration != usual.
gained_for(Duration) :- happens(gains(_, _, _, _, usual)), usual_duration(Duration).
gained_for(forever) :- happens(gains(_, _, _, _, usual)), not usual_duration(_).

% Two applications with one source and no end differ only in value, so they are kept as one.
same_application(Instance) :-
    happens(gains(Who, Slug, _, Source, _)), gained_for(forever), effect(Who, Slug, Instance, _),
    not deadline(Instance, _), not bound_to(Instance, _), Other = Source : effect_source(Instance, Other);
    Source = nobody : not effect_source(Instance, _).
application(Instance) :-
    happens(gains(_, _, _, _, _)), not warded_by(_), same_application(Instance),
    Instance <= Other : same_application(Other).
application(applied(Step)) :-
    happens(gains(_, _, _, _, _)), not warded_by(_), not same_application(_), step_number(Step).

sets(effect(Who, Slug, Instance), Highest) :-
    happens(gains(Who, Slug, Value, _, _)), application(Instance),
    Highest = #max { New : New = Value; Old : effect(Who, Slug, Instance, Old) }.
sets(effect_source(Instance), Source) :- happens(gains(_, _, _, Source, _)), application(Instance), Source != nobody.
then(10, lasts(Instance, Source, Duration)) :-
    happens(gains(_, _, _, Source, _)), application(Instance), gained_for(Duration), Duration != forever.
then(20, refresh(Who); 30, gained(Who, Slug)) :- happens(gains(Who, Slug, _, _, _)), application(_).

sets(effect_label(Slug), Label) :- happens(gains(_, Slug, _, _, _)), new_label(Label).
gained_label(Label) :- happens(gains(_, _, _, _, _)), new_label(Label).
gained_label(Slug) :- happens(gains(_, Slug, _, _, _)), not new_label(_).
gained_as(plain_effect(Label)) :- happens(gains(_, _, 0, _, _)), gained_label(Label).
gained_as(valued_effect(Label, Value)) :- happens(gains(_, _, Value, _, _)), Value != 0, gained_label(Label).
tells(10, effect_gained(Who, Effect, Words)) :-
    happens(gains(Who, _, _, _, _)), application(_), gained_as(Effect), gained_for(Duration),
    duration_in_words(Duration, Words).
tells(20, higher_value_stands(Who, Label, Highest)) :-
    happens(gains(Who, Slug, Value, _, _)), application(_), Highest = #max { Old : effect(Who, Slug, _, Old) },
    Highest > Value, gained_label(Label).

% ---- Losing. Removing a condition removes every application of it.

removed(Instance) :- happens(loses(Who, Slug)), effect(Who, Slug, Instance, _).
removed(Instance) :-
    happens(loses_from(Who, Slug, Source)), effect(Who, Slug, Instance, _), effect_source(Instance, Source).
removed(Instance) :-
    happens(loses_from(Who, Slug, nobody)), effect(Who, Slug, Instance, _), not effect_source(Instance, _).
removed(Instance) :-
    happens(changes(Who, Slug, Delta)), effect(Who, Slug, Instance, Value), Delta < 0, Value + Delta <= 0.
then(10, expires(Instance)) :- removed(Instance).

applied_twice :-
    happens(expires(Instance)), effect(Who, Slug, Instance, _), effect(Who, Slug, Other, _), Other != Instance.
ends(effect(Who, Slug, Instance); effect_source(Instance)) :-
    happens(expires(Instance)), effect(Who, Slug, Instance, _).
then(20, refresh(Who)) :- happens(expires(Instance)), effect(Who, _, Instance, _).
then(30, lost(Who, Slug)) :- happens(expires(Instance)), effect(Who, Slug, Instance, _), not applied_twice.
lost_label(Label) :- happens(expires(Instance)), effect(_, Slug, Instance, _), effect_label(Slug, Label).
lost_label(Slug) :- happens(expires(Instance)), effect(_, Slug, Instance, _), not effect_label(Slug, _).
tells(10, effect_lost(Who, Label)) :-
    happens(expires(Instance)), effect(Who, _, Instance, _), not applied_twice, not dead(Who), lost_label(Label).
tells(10, lower_value_remains(Who, Label, Highest)) :-
    happens(expires(Instance)), effect(Who, Slug, Instance, Value), applied_twice, lost_label(Label),
    Highest = #max { Rest : effect(Who, Slug, Other, Rest), Other != Instance }, Highest < Value.

% ---- Changing a value. A decrease reaches every application, and an increase only the highest.

highest_value(Value) :-
    happens(changes(Who, Slug, _)), effect(Who, Slug, _, Value), Value >= Other : effect(Who, Slug, _, Other).
is_changed(Instance) :-
    happens(changes(Who, Slug, Delta)), Delta < 0, effect(Who, Slug, Instance, _), not removed(Instance).
is_changed(Instance) :-
    happens(changes(Who, Slug, Delta)), Delta > 0, effect(Who, Slug, Instance, Value), highest_value(Value).
sets(effect(Who, Slug, Instance), Value + Delta) :-
    happens(changes(Who, Slug, Delta)), is_changed(Instance), effect(Who, Slug, Instance, Value).
tells(10, value_changed(Who, Slug, Value + Delta)) :-
    happens(changes(Who, Slug, Delta)), is_changed(_), highest_value(Value).
then(20, refresh(Who)) :- happens(changes(Who, _, _)), is_changed(_).
then(20, gains(Who, Slug, Delta, nobody, forever)) :-
    happens(changes(Who, Slug, Delta)), Delta > 0, not highest_value(_).

% ---- Temporary immunity stops what comes later, and ends nothing.

starts(immune_for_now(Who, Slug)) :- happens(becomes_immune(Who, Slug, _, _)).
then(10, lasts(immunity_to(Who, Slug), Source, Duration)) :- happens(becomes_immune(Who, Slug, Source, Duration)).
tells(10, immunity_gained(Who, Slug, Words)) :-
    happens(becomes_immune(Who, Slug, _, Duration)), duration_in_words(Duration, Words).
ends(immune_for_now(Who, Slug)) :- happens(expires(immunity_to(Who, Slug))).
tells(10, immunity_over(Who, Slug)) :- happens(expires(immunity_to(Who, Slug))).
