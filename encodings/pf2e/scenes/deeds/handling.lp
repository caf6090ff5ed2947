% Interact and Release: what a creature has in its hands.
%
% Reads    happens(interacts(Who)), handles(Way, Name), stated_hands(Number)    Way is draw, stow, pick_up or grip
%          happens(releases_item(Who, Name, HandsLeft)), happens(drops(Who, Slug)), happens(falls_senseless(Who))
%          happens(gained(Who, "unconscious"))
% Derives  the state carries(Who, Slug, How), where How is held(Hands), worn or dropped. Evaluation is told of it.
%          counts_hands(Who), for the library

#include "hands.lp".

%% Interact

counts_hands(Who) :- happens(interacts(Who)).
asks(item(Who, Name)) :- happens(interacts(Who)), handles(_, Name).
handled(Way, Name, Slug) :-
    happens(interacts(Who)), handles(Way, Name), answer(item(Who, Name), slug(Slug)), answer(item(Who, Name), hands(_)).
breaks(no_such_gear(Who, Name)) :- happens(interacts(Who)), handles(Way, Name), not handled(Way, Name, _).

lies_on_ground(Slug) :- happens(interacts(Who)), carries(Who, Slug, dropped).
lies_on_ground(Slug) :-
    happens(interacts(Who)), handled(_, Name, Slug), answer(item(Who, Name), carry_type("dropped")),
    not carries(Who, Slug, _).
breaks(gear_is_dropped(Slug)) :- happens(interacts(_)), handled(draw, _, Slug), lies_on_ground(Slug).
breaks(gear_not_dropped(Slug)) :- happens(interacts(_)), handled(pick_up, _, Slug), not lies_on_ground(Slug).
breaks(gear_already_held(Who, Slug)) :- happens(interacts(Who)), handled(draw, _, Slug), holds(Who, Slug, _).
breaks(gear_not_held(Who, Slug)) :- happens(interacts(Who)), handled((stow; grip), _, Slug), not holds(Who, Slug, _).

taken_in(Slug, Hands) :- happens(interacts(_)), handled((draw; pick_up; grip), _, Slug), stated_hands(Hands).
taken_in(Slug, Hands) :-
    happens(interacts(Who)), handled((draw; pick_up), Name, Slug), not stated_hands(_),
    Hands = #max { 1; Usual : answer(item(Who, Name), hands(Usual)) }.
taken_in(Slug, Hands) :-
    happens(interacts(Who)), handled(grip, _, Slug), not stated_hands(_), loose_grip(Who, Slug, _),
    holds(Who, Slug, Hands).
taken_in(Slug, 2) :- happens(interacts(Who)), handled(grip, _, Slug), not stated_hands(_), not loose_grip(Who, Slug, _).

hands_wanted(Hands) :- happens(interacts(_)), taken_in(_, Hands).
hands_wanted(1) :- happens(interacts(_)), not handles(_, _).
hands_on_offer(Free + Freed) :-
    happens(interacts(Who)), free_hands(Who, Free),
    Freed = #sum { Hands, Slug : handled((stow; grip), _, Slug), holds(Who, Slug, Hands), not held_lightly(Who, Slug) }.
breaks(too_few_hands(Who, Wanted, Free)) :-
    happens(interacts(Who)), hands_wanted(Wanted), hands_on_offer(Free), Free < Wanted.

marks(comes_to_carry(Slug, held(Hands))) :- happens(interacts(_)), taken_in(Slug, Hands).
marks(comes_to_carry(Slug, worn)) :- happens(interacts(_)), handled(stow, _, Slug).
marks(action_trait(Who, "interact", "manipulate")) :- happens(interacts(Who)).
then(1, acts(Who, "interact", actions(1), gear_is_handled(Who))) :- happens(interacts(Who)).

%% Release

asks(item(Who, Name)) :- happens(releases_item(Who, Name, _)).
released(Slug, Hands) :-
    happens(releases_item(Who, Name, _)), answer(item(Who, Name), slug(Slug)), holds(Who, Slug, Hands).
breaks(gear_not_held(Who, Name)) :- happens(releases_item(Who, Name, _)), not released(_, _).
breaks(gear_in_one_hand(Who, Slug)) :- happens(releases_item(Who, _, 1)), released(Slug, 1).
marks(comes_to_carry(Slug, dropped)) :- happens(releases_item(_, _, 0)), released(Slug, _).
marks(comes_to_carry(Slug, held(1))) :- happens(releases_item(_, _, 1)), released(Slug, _).
marks(action_trait(Who, "release", "manipulate")) :- happens(releases_item(Who, _, _)).
then(1, acts(Who, "release", free, gear_is_handled(Who))) :- happens(releases_item(Who, _, _)).

%% A weapon that the file has put away may still Strike, but not one that the scene has.

breaks(gear_is_dropped(Weapon)) :- happens(strikes(Who, _, Weapon)), carries(Who, Weapon, dropped).
breaks(gear_not_held(Who, Weapon)) :- happens(strikes(Who, _, Weapon)), carries(Who, Weapon, worn).

%% The change

gear_change(Who, Slug, How) :- happens(gear_is_handled(Who)), comes_to_carry(Slug, How).
gear_change(Who, Slug, dropped) :- happens(drops(Who, Slug)).
gear_change(Who, Slug, dropped) :- happens(falls_senseless(Who)), holds(Who, Slug, _).
gear_change(Who, Slug, dropped) :- happens(gained(Who, "unconscious")), holds(Who, Slug, _).
sets(carries(Who, Slug), How) :- gear_change(Who, Slug, How).
ends(loose_grip(Who, Slug)) :- gear_change(Who, Slug, _).
tells(1, gear_stowed(Who, Slug)) :- gear_change(Who, Slug, worn).
tells(1, gear_dropped(Who, Slug)) :- gear_change(Who, Slug, dropped).
tells(2, gear_held(Who, Slug, Hands)) :- gear_change(Who, Slug, held(Hands)).
then(1, refresh(Who)) :- gear_change(Who, _, _).
