% Using: a creature takes a feature's action, bonus action, free action or legendary action, and pays for it.
%
% Reads    happens(activates(Who, Slug, Manner)), use_target(Who), use_part(Index), offers(Subfeature, Kind)
%          needs_target(Subfeature), trigger_number(Part, Number), has_conditions(Part)
%          feature_name(Holder, Slug, Name), recharges(Subfeature, Use, When), omitted(Holder, Name, Text)
%          fills_area(Subfeature, Effect), aimed_at(Toward)
% Derives  reckons(Trial), discarded(Trial), firing(Subfeature, Cause, Other, Any), firing_ground(Ground)
%          chosen_target(Who), the state legendary_taken(Who)

#include "firing.lp".

% ---- The first subfeature that is not spent, and whose conditions hold for every target, is the one that is used.

option(Sub, Kind) :-
    happens(activates(Who, Slug, ordinary)), offers(Sub, Kind), Sub = sub(Who, Slug, Index), Kind != "legendary",
    Index = Part : use_part(Part).
option(Sub, "legendary") :-
    happens(activates(Who, Slug, legendary)), offers(Sub, "legendary"), Sub = sub(Who, Slug, Index),
    Index = Part : use_part(Part).
user(Who, Name) :- happens(activates(Who, Slug, _)), feature_name(Who, Slug, Name).
chosen_target(Who) :- happens(activates(_, _, _)), use_target(Who).
addressee(Number, Who) :- chosen_target(Who), id(Who, Number).
addressee(0, "") :- happens(activates(_, _, _)), not use_target(_).

barred(Sub, feature_spent(Who, Name, When)) :-
    option(Sub, _), user(Who, Name), recharges(Sub, Use, When), uses(Who, Use, Left), Left < 1.
barred(Sub, feature_needs_target(Name)) :- option(Sub, _), user(_, Name), needs_target(Sub), not use_target(_).
barred(Sub, feature_needs_aim(Name)) :- option(Sub, _), user(_, Name), fills_area(Sub, _), not aimed_at(_).
barred(Sub, legendary_spent(Who, Name, Cost, Left)) :-
    option(Sub, "legendary"), user(Who, Name), trigger_number(number_of(Sub), Cost), uses(Who, legendary, Left),
    Left < Cost.

trial_of(Sub, trial(conditions_of(Sub), Other, "", Who)) :-
    option(Sub, _), not barred(Sub, _), has_conditions(conditions_of(Sub)), addressee(_, Other), user(Who, _).
reckons(Trial) :- trial_of(_, Trial).
open_to(Sub) :- option(Sub, _), not barred(Sub, _), not suspended, passes(Trial, _) : trial_of(Sub, Trial).
taken(Sub) :- open_to(Sub), Sub <= Other : open_to(Other).

% Conditions that took dice were a fair try, which costs the action even though it fails.
diced(Sub) :- option(Sub, _), rolled(conditions_of(Sub), _, _, _), not taken(_), not suspended.
wasted(Sub) :- diced(Sub), Sub <= Other : diced(Other).
paid_for(Sub) :- taken(Sub).
paid_for(Sub) :- wasted(Sub).
discarded(Trial) :- trial_of(Sub, Trial), not paid_for(Sub).

unmet(Trial, feature_unmet(Who, Name, Why)) :-
    trial_of(_, Trial), falls_short(Trial, Why), user(Who, Name), not taken(_).
breaks(feature_unmet(Who, Name, Why)) :- unmet(_, feature_unmet(Who, Name, Why)), not wasted(_).
tells(1, Sentence) :- unmet(_, Sentence), wasted(_).
cites(Sentence, Ground) :- unmet(Trial, Sentence), explains(Trial, Ground).
breaks(Rule) :- barred(_, Rule), not paid_for(_), not suspended.

% ---- Paying

then((0, 5), pays(Who, action)) :- paid_for(Sub), option(Sub, "action"), user(Who, _).
then((0, 5), pays(Who, bonus)) :- paid_for(Sub), option(Sub, "bonus"), user(Who, _).
then((0, 5), pays(Who, free)) :- paid_for(Sub), option(Sub, "free"), user(Who, _).
then((0, 6), acts_as(Who, Kind)) :- paid_for(Sub), option(Sub, Kind), Kind = ("free"; "legendary"), user(Who, _).

legendary_left(Who, Left - Cost) :-
    paid_for(Sub), option(Sub, "legendary"), user(Who, _), trigger_number(number_of(Sub), Cost),
    uses(Who, legendary, Left).
sets(uses(Who, legendary), Left) :- legendary_left(Who, Left).
starts(legendary_taken(Who)) :- legendary_left(Who, _).
tells(2, legendary_actions_left(Who, Left)) :- legendary_left(Who, Left).

first_addressee(Other) :- addressee(Number, Other), Number <= Later : addressee(Later, _).
witness(Any) :- taken(Sub), first_addressee(Other), passes(trial(conditions_of(Sub), Other, _, _), Any).
witness("") :- taken(Sub), not trial_of(Sub, _).
firing(Sub, on_use, Other, Any) :- taken(Sub), first_addressee(Other), witness(Any).
doubts(feature_omits(Who, Name, Text)) :- taken(_), user(Who, Name), omitted(Who, Name, Text).
firing_ground(Ground) :- taken(Sub), trial_of(Sub, Trial), explains(Trial, Ground).
