% Take action: the effect's target attacks, casts a spell or uses a feature, at no cost.
%
% Reads    happens(performs(Shot, Any)), offers(Subfeature, Kind), attack(Who, Slug, Number, Name, Bonus)
%          chosen_victim(Who), spell_chosen(Spell, Level, School)     from the event
% Derives  then(Order, Happening)

#include "shots.lp".

victim(Other) :-
    happens(performs(_, _)), does("take-action", _, Actor), shot_is(shot(_, _, _, _, Other, _)), id(Other, _),
    Other != Actor.
aimed_action(Victim) :- victim(Victim), not chosen_victim(_).
aimed_action(Victim) :- does("take-action", _, _), chosen_victim(Victim).

feature_taken(sub(Actor, Slug, Index)) :- does("take-action", Slug, Actor), offers(sub(Actor, Slug, Index), _).
first_taken(Sub) :- feature_taken(Sub), Sub <= Other : feature_taken(Other).
then((10, 0), stirs(Sub, on_action_of(Name), Victim, "")) :- first_taken(Sub), done_by(_, Name), aimed_action(Victim).
then((10, 0), stirs(Sub, on_action_of(Name), "", "")) :- first_taken(Sub), done_by(_, Name), not aimed_action(_).

attack_taken(Actor, any) :- does("take-action", "attack", Actor).
attack_taken(Actor, Slug) :- does("take-action", Slug, Actor), attack(Actor, Slug, _, _, _), not feature_taken(_).
then((10, 0), free_attack(Actor, Victim, Attack)) :- attack_taken(Actor, Attack), aimed_action(Victim).
doubts(nobody_to_attack(Holder, Name)) :- attack_taken(_, _), not aimed_action(_), done_by(Holder, Name).

spell_taken(Actor) :- does("take-action", "cantrip", Actor).
spell_taken(Actor) :- does("take-action", "cast-spell", Actor).
breaks(not_a_cantrip(Name, Spell)) :-
    does("take-action", "cantrip", _), spell_chosen(Spell, Level, _), Level > 0, done_by(_, Name).
then((10, 0), casts(Actor, Spell, School, Level)) :- spell_taken(Actor), spell_chosen(Spell, Level, School).
doubts(no_spell_chosen(Holder, Name)) :- spell_taken(_), not spell_chosen(_, _, _), done_by(Holder, Name).

doubts(action_unknown(Holder, Name, Action)) :-
    does("take-action", Action, _), done_by(Holder, Name), not feature_taken(_), not attack_taken(_, _),
    not spell_taken(_).
