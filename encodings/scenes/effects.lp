% Conditions and effects. Each application is kept apart, with its own source and duration; the highest value counts.
%
% Reads    happens(gains(Who, Slug, Value, Source, Duration))    see durations.lp; `usual` is the effect's own
%          happens(loses(Who, Slug)), happens(loses_from(Who, Slug, Source)), happens(changes(Who, Slug, Delta))
%          happens(becomes_immune(Who, Slug, Source, Duration))  to a condition, an effect or an ability
%          through_ability(Slug)           what the event's gains come from
%          is_immune(Who, Slug)            the game's rules
%          usual_duration(Duration)        the game's rules; without it, `usual` is forever
% Derives  the state effect(Who, Slug, Id, Value), effect_source(Id, Source), immune_for_now(Who, Slug)
%          the hooks refresh(Who), gained(Who, Slug), lost(Who, Slug)
%
% An Id is also the Thing whose duration runs, so expires(Id) ends one application.

% ---- Gaining

warded_by(Slug) :- happens(gains(Who, Slug, _, _, _)), is_immune(Who, Slug).
warded_by(Slug) :- happens(gains(Who, Slug, _, _, _)), immune_for_now(Who, Slug).
warded_by(Ability) :- happens(gains(Who, _, _, _, _)), through_ability(Ability), immune_for_now(Who, Ability).
tells(10, immune_to_effect(Who, Slug)) :- happens(gains(Who, _, _, _, _)), warded_by(Slug).

gained_for(Duration) :- happens(gains(_, _, _, _, Duration)), Duration != usual.
gained_for(Duration) :- happens(gains(_, _, _, _, usual)), usual_duration(Duration).
gained_for(forever) :- happens(gains(_, _, _, _, usual)), not usual_duration(_).

% Two applications with one source and no end differ only in value, so they are kept as one.
same_application(Id) :-
    happens(gains(Who, Slug, _, Source, _)), gained_for(forever), effect(Who, Slug, Id, _),
    not deadline(Id, _), not bound_to(Id, _), Other = Source : effect_source(Id, Other);
    Source = nobody : not effect_source(Id, _).
application(Id) :-
    happens(gains(_, _, _, _, _)), not warded_by(_), same_application(Id), Id <= Other : same_application(Other).
application(applied(Step)) :-
    happens(gains(_, _, _, _, _)), not warded_by(_), not same_application(_), step_number(Step).

sets(effect(Who, Slug, Id), Highest) :-
    happens(gains(Who, Slug, Value, _, _)), application(Id),
    Highest = #max { New : New = Value; Old : effect(Who, Slug, Id, Old) }.
sets(effect_source(Id), Source) :- happens(gains(_, _, _, Source, _)), application(Id), Source != nobody.
then(10, lasts(Id, Source, Duration)) :-
    happens(gains(_, _, _, Source, _)), application(Id), gained_for(Duration), Duration != forever.
then(20, refresh(Who); 30, gained(Who, Slug)) :- happens(gains(Who, Slug, _, _, _)), application(_).

gained_as(plain_effect(Slug)) :- happens(gains(_, Slug, 0, _, _)).
gained_as(valued_effect(Slug, Value)) :- happens(gains(_, Slug, Value, _, _)), Value != 0.
tells(10, effect_gained(Who, Effect, Words)) :-
    happens(gains(Who, _, _, _, _)), application(_), gained_as(Effect), gained_for(Duration),
    duration_in_words(Duration, Words).
tells(20, higher_value_stands(Who, Slug, Highest)) :-
    happens(gains(Who, Slug, Value, _, _)), application(_), Highest = #max { Old : effect(Who, Slug, _, Old) },
    Highest > Value.


% ---- Losing. Removing a condition removes every application of it.

removed(Id) :- happens(loses(Who, Slug)), effect(Who, Slug, Id, _).
removed(Id) :- happens(loses_from(Who, Slug, Source)), effect(Who, Slug, Id, _), effect_source(Id, Source).
removed(Id) :- happens(loses_from(Who, Slug, nobody)), effect(Who, Slug, Id, _), not effect_source(Id, _).
removed(Id) :- happens(changes(Who, Slug, Delta)), effect(Who, Slug, Id, Value), Delta < 0, Value + Delta <= 0.
then(10, expires(Id)) :- removed(Id).

applied_twice :- happens(expires(Id)), effect(Who, Slug, Id, _), effect(Who, Slug, Other, _), Other != Id.
ends(effect(Who, Slug, Id); effect_source(Id)) :- happens(expires(Id)), effect(Who, Slug, Id, _).
then(20, refresh(Who)) :- happens(expires(Id)), effect(Who, _, Id, _).
then(30, lost(Who, Slug)) :- happens(expires(Id)), effect(Who, Slug, Id, _), not applied_twice.
tells(10, effect_lost(Who, Slug)) :- happens(expires(Id)), effect(Who, Slug, Id, _), not applied_twice.
tells(10, lower_value_remains(Who, Slug, Highest)) :-
    happens(expires(Id)), effect(Who, Slug, Id, Value), applied_twice,
    Highest = #max { Rest : effect(Who, Slug, Other, Rest), Other != Id }, Highest < Value.

% ---- Changing a value. A decrease reaches every application, and an increase only the highest.

highest_value(Value) :-
    happens(changes(Who, Slug, _)), effect(Who, Slug, _, Value), Value >= Other : effect(Who, Slug, _, Other).
is_changed(Id) :- happens(changes(Who, Slug, Delta)), Delta < 0, effect(Who, Slug, Id, _), not removed(Id).
is_changed(Id) :- happens(changes(Who, Slug, Delta)), Delta > 0, effect(Who, Slug, Id, Value), highest_value(Value).
sets(effect(Who, Slug, Id), Value + Delta) :-
    happens(changes(Who, Slug, Delta)), is_changed(Id), effect(Who, Slug, Id, Value).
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
