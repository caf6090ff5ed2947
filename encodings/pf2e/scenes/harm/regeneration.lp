% Fast healing and regeneration, and what deactivates regeneration.
%
% Reads    happens(turn_starts(Who)), happens(turn_ends(Who)), happens(passes(Seconds)), happens(loses_hp(Who, _, Blow))
%          answer(vitality(Who), What), renews(Who), regenerates(Who), blow_has(Blow, What)
% Derives  then(Order, heals(Who, Amount))
%          sets(regeneration_off(Who), Stage)    waiting for its next turn, or ending with this one

%% At the start of a turn

then(40, renews(Who)) :- happens(turn_starts(Who)), renews(Who), not dead(Who).

asks(vitality(Who)) :- happens(renews(Who)), not dead(Who).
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
    happens(mends_for(Who, Rounds)), not dead(Who), max_hp(Who, Most), Counted = #min { Any : Any = (Rounds; Most) },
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
