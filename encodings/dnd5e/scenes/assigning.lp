% Assigning: an attribute takes a value, with all that follows from it. Conditions are in conditions.lp.
%
% Reads    happens(assigns(Who, Name, Value)), happens(gm_sets(Who, Name, Value)), happens(scene_opens)
% Derives  the state attribute(Who, Name, Value), hp(Who, Points), max_hp(Who, Most), space(Who, Squares)
%          the state pinned(Who, Name)     it was set, and so does not follow the map until Who moves

#include "../../../kb/dnd5e/scenes/conditions.lp".

then(10, assigns(Who, Name, Value)) :- happens(gm_sets(Who, Name, Value)).
tells(0, attribute_is_now(Who, Name, Value)) :- happens(gm_sets(Who, Name, Value)), not is_condition(Name).

then(20, assigns(Who, Name, Value)) :- happens(scene_opens), starts_with(Who, Name, Value), Value != own_id.
then(20, assigns(Who, Name, Number)) :- happens(scene_opens), starts_with(Who, Name, own_id), id(Who, Number).

has_own_rules("HP"; "MAXHP"; "ALIVE"; "EXHAUSTED"; "MOVEREMAIN").
sets(attribute(Who, Name), Value) :- happens(assigns(Who, Name, Value)), not has_own_rules(Name), not is_condition(Name).

% A fraction is rounded down, and nothing here goes below 0.
assigned_whole(Value) :- happens(assigns(_, _, Value)), Value < a_word.
assigned_whole(Above / Below) :- happens(assigns(_, _, fraction(Above, Below))).
assigned_count((Whole + |Whole|) / 2) :- assigned_whole(Whole).
breaks(not_a_number(Who, Name)) :- happens(assigns(Who, Name, _)), has_own_rules(Name), not assigned_whole(_).

% ---- Hit points

assigned_hp(Who, Points) :-
    happens(assigns(Who, "HP", _)), assigned_count(Count), max_hp(Who, Most), not dead(Who),
    Points = #min { Any : Any = (Count; Most) }.
assigned_hp(Who, Most) :- happens(assigns(Who, "MAXHP", _)), assigned_count(Most), hp(Who, Points), Points > Most.
assigned_hp(Who, Most) :- happens(assigns(Who, "MAXHP", _)), assigned_count(Most), not hp(Who, _).
sets(max_hp(Who), Most) :- happens(assigns(Who, "MAXHP", _)), assigned_count(Most).
sets(hp(Who), Points) :- assigned_hp(Who, Points).
then(10, drops(Who, 0, 0)) :- assigned_hp(Who, 0), not hp(Who, 0).
then(10, comes_round(Who)) :- assigned_hp(Who, Points), Points > 0, hp(Who, 0).

then(10, dies(Who)) :- happens(assigns(Who, "ALIVE", 0)).
then(10, revives(Who)) :- happens(assigns(Who, "ALIVE", Value)), Value != 0, dead(Who).

% ---- Exhaustion

exhaustion_becomes(Who, Level) :-
    happens(assigns(Who, "EXHAUSTED", _)), assigned_count(Count), exhaustion_level(death, Most),
    not condition_immunity(Who, "EXHAUSTED"), Level = #min { Any : Any = (Count; Most) }.
tells(0, immune_to_condition(Who, "EXHAUSTED")) :-
    happens(assigns(Who, "EXHAUSTED", Value)), Value != 0, condition_immunity(Who, "EXHAUSTED").
sets(attribute(Who, "EXHAUSTED"), Level) :- exhaustion_becomes(Who, Level).
then(30, dies(Who)) :- exhaustion_becomes(Who, Level), exhaustion_level(death, Level).

is_worn_down(Who) :- exhaustion_becomes(Who, Level), exhaustion_level(half_hit_points, From), Level >= From.
sets(hp_withheld(Who), Most - Most / 2) :- is_worn_down(Who), not hp_withheld(Who, _), max_hp(Who, Most).
then(10, assigns(Who, "MAXHP", Most / 2)) :- is_worn_down(Who), not hp_withheld(Who, _), max_hp(Who, Most).
ends(hp_withheld(Who)) :- exhaustion_becomes(Who, _), not is_worn_down(Who).
sets(max_hp(Who), Most + Withheld) :-
    exhaustion_becomes(Who, _), not is_worn_down(Who), hp_withheld(Who, Withheld), max_hp(Who, Most).

% ---- Size, movement and surroundings

sets(space(Who), Squares) :-
    happens(assigns(Who, "SIZE", _)), assigned_count(Feet), Squares = #max { Any : Any = (1; Feet / 5) },
    Squares <= 20.
sets(size_rank(Who), Feet / 5 + 1) :- happens(assigns(Who, "SIZE", _)), assigned_count(Feet), Feet >= 5.
sets(size_rank(Who), 0) :- happens(assigns(Who, "SIZE", _)), assigned_count(Feet), Feet < 5.

then(20, leaves_movement(Who, Feet)) :- happens(assigns(Who, "MOVEREMAIN", _)), assigned_count(Feet).
then(20, movement_settles(Who)) :- happens(assigns(Who, ("MOVESPEED"; "EXHAUSTED"; "FLYING"), _)).

starts(pinned(Who, Name)) :- happens(assigns(Who, Name, _)), Name = ("LIGHTING"; "TERRAIN"; "TERRAIN_IS_DIFFICULT").
then(20, surroundings_settle) :- happens(assigns(_, ("BRIGHT_LIGHT"; "DIM_LIGHT"), _)).
