% Healing as an effect, fast healing, regeneration, and the temporary Hit Points that events and effects give.
%
% Reads    happens(heal_given(Who)), happens(restores(Id, Who)), happens(temp_hp_given(Who, Amount, Choice, Duration))
%          happens(turn_starts(Who)), happens(hurt(Who, _, _, Blow)), happens(gained(Who, Slug)), happens(lost(Who, Slug))
%          answer(healing_taken(Id, Who), What), answer(vitality(Who), What), renews(Who), regenerates(Who)
% Derives  then(Order, heals(Who, Amount)), then(Order, offered_temp_hp(Who, Amount, Source, Choice))
%          sets(regeneration_off(Who), Stage)    waiting for its next turn, or ending with this one

%% Healing that was rolled as damage is

then(10, plain_roll(given)) :- happens(heal_given(_)).
then(20, restores(given, Who)) :- happens(heal_given(Who)).

asks(healing_taken(Id, Who)) :- happens(restores(Id, Who)).
tells(1, healing_barred(Who, Words)) :- happens(restores(_, Who)), answer(_, barred(Words)).
tells(2, healing_adjusted(Who, More)) :- happens(restores(_, Who)), answer(_, received(More)), not answer(_, barred(_)).
cites(healing_adjusted(Who, More), Question) :- happens(restores(_, Who)), answer(Question, received(More)).
healing_comes_to(Amount) :-
    happens(restores(_, _)), answer(_, rolled(Rolled)), not answer(_, barred(_)),
    More = #sum { Each : answer(_, received(Each)) }, Amount = #max { Any : Any = (0; Rolled + More) }.
reports(healing, Amount) :- happens(restores(_, _)), healing_comes_to(Amount).
then(10, heals(Who, Amount)) :- happens(restores(_, Who)), healing_comes_to(Amount).

%% At the start of a turn

then(40, renews(Who)) :- happens(turn_starts(Who)), renews(Who), not dead(Who).

asks(vitality(Who)) :- happens(renews(Who)).
mending(Kind, Number, Faces, Flat) :-
    happens(renews(Who)), answer(vitality(Who), mends(Kind, Number, Faces, Flat)), hp(Who, Points), max_hp(Who, Most),
    Points < Most.
mending_is_off("regeneration") :- happens(renews(Who)), regeneration_off(Who, _).
rolls(dice(Kind, Number, Faces)) :-
    happens(renews(_)), mending(Kind, Number, Faces, _), Number > 0, not mending_is_off(Kind).
mending_offers(Kind, Flat) :- happens(renews(_)), mending(Kind, 0, _, Flat), not mending_is_off(Kind).
mending_offers(Kind, Shown + Flat) :-
    happens(renews(_)), mending(Kind, Number, Faces, Flat), answer(dice(Kind, Number, Faces), Shown).
% The same effect twice over counts once, at its best.
mends_by(Kind, Best) :-
    happens(renews(_)), mending_offers(Kind, _), Best = #max { Amount : mending_offers(Kind, Amount) }.
tells(1, mends_itself(Who, Kind, Amount)) :- happens(renews(Who)), mends_by(Kind, Amount).
tells(1, regeneration_idle(Who)) :- happens(renews(Who)), mending(Kind, _, _, _), mending_is_off(Kind).
then(10, heals(Who, Total)) :-
    happens(renews(Who)), mends_by(_, _), Total = #sum { Amount, Kind : mends_by(Kind, Amount) }.
then(20, offered_temp_hp(Who, Amount, effect(Slug), higher)) :-
    happens(renews(Who)), answer(vitality(Who), temp_hp_each_turn(Slug, Amount)).

%% While time passes outside an encounter, at six seconds to the round

then(15, mends_for(Who, Seconds / 6)) :-
    happens(passes(Seconds)), Seconds >= 6, not in_encounter, renews(Who), not dead(Who), hp(Who, Points),
    max_hp(Who, Most), Points < Most.
asks(vitality(Who)) :- happens(mends_for(Who, _)).
ends(regeneration_off(Who)) :- happens(mends_for(Who, _)).
% More rounds than Hit Points would change nothing, and could overflow.
then(10, heals(Who, Each * Counted)) :-
    happens(mends_for(Who, Rounds)), max_hp(Who, Most), Counted = #min { Any : Any = (Rounds; Most) },
    Each = #max { 0; Flat : answer(vitality(Who), innately_mends(Flat)) }, Each > 0.

%% What stops regeneration

asks(vitality(Who)) :- happens(loses_hp(Who, _, _)), regenerates(Who).
regeneration_meets(Type) :- happens(loses_hp(_, _, Blow)), blow_has(Blow, dealt(Type, Taken)), Taken > 0.
regeneration_meets(Name) :- happens(loses_hp(_, _, Blow)), blow_has(Blow, (material(Name); trait(Name))).
regeneration_stopped_by(Name) :-
    happens(loses_hp(Who, _, _)), answer(vitality(Who), deactivated_by(Name)), regeneration_meets(Name).
sets(regeneration_off(Who), waiting) :- happens(loses_hp(Who, _, _)), regeneration_stopped_by(_).
tells(5, regeneration_stops(Who, Name)) :- happens(loses_hp(Who, _, _)), regeneration_stopped_by(Name).

sets(regeneration_off(Who), ending) :- happens(turn_starts(Who)), regeneration_off(Who, waiting).
ends(regeneration_off(Who)) :- happens(turn_ends(Who)), regeneration_off(Who, ending).
tells(5, regeneration_resumes(Who)) :- happens(turn_ends(Who)), regeneration_off(Who, ending), not dead(Who).

%% Temporary Hit Points

then(10, offered_temp_hp(Who, Amount, temporary_hp(Who, Number), Choice)) :-
    happens(temp_hp_given(Who, Amount, Choice, _)), step_number(Number).
then(20, lasts(temporary_hp(Who, Number), Who, Duration)) :-
    happens(temp_hp_given(Who, _, _, Duration)), step_number(Number), Duration != forever.
then(10, temp_hp_end(Who, temporary_hp(Who, Number))) :- happens(expires(temporary_hp(Who, Number))).

asks(vitality(Who)) :- happens(gained(Who, _)).
then(10, offered_temp_hp(Who, Amount, effect(Slug), higher)) :-
    happens(gained(Who, Slug)), answer(vitality(Who), temp_hp_on_arrival(Slug, Amount)).
then(10, temp_hp_end(Who, effect(Slug))) :- happens(lost(Who, Slug)), temp_hp_source(Who, effect(Slug)).
