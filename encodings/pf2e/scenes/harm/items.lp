% Items' Hit Points, and shields: raising one, blocking with it, and what breaks it.
%
% Reads    happens(raise_a_shield(Who)), happens(shield_block(Who)), happens(shield_takes(Who, Amount))
%          happens(item_damage_given(Who, Name)), happens(item_repair_given(Who, Name))    the roll is `given`
%          answer(shield(Who), What), answer(belonging(Who, Name), What)
%                                               item(Slug, Name, Left, Most), hardness(Hardness), raised
%          damage_threatens(Roll, Who, Type), item_hp(Who, Slug, Points)
% Derives  sets(shield_blocks(Who), Hardness), sets(item_hp(Who, Slug), Points)
%          meets(Response, Who); item_question(Who, Question) and item_change(Change), for item_health.lp

#include "../../../../kb/pf2e/scenes/shields.lp".
#include "item_health.lp".

%% The item in question

item_question(Who, shield(Who)) :- happens(raise_a_shield(Who)).
item_question(Who, shield(Who)) :- happens(shield_block(Who)).
item_question(Who, shield(Who)) :- happens(shield_takes(Who, _)).
item_question(Who, belonging(Who, Name)) :- happens(item_struck(Who, Name)).
item_question(Who, belonging(Who, Name)) :- happens(item_mended(Who, Name)).

%% Raise a Shield

breaks(shield_not_held(Who)) :- happens(raise_a_shield(Who)), not item_stands(_, _, _, _).
breaks(shield_is_broken(Name)) :- happens(raise_a_shield(_)), item_unusable(Name).
then(10, acts(Who, "raise-a-shield", actions(1), gains(Who, Effect, 0, Who, usual))) :-
    happens(raise_a_shield(Who)), raised_shield_effect(Effect).

%% Shield Block

meets(Response, Who) :-
    happens(window(would_take_damage(Who, Roll))), pending(Response, shield_block(Who)),
    damage_threatens(Roll, Who, Type), shield_blocks_type(Type).

blocks_by_magic(Effect) :- happens(shield_block(Who)), effect(Who, Effect, _, _), conjured_shield(Effect).
can_shield_block :- happens(shield_block(Who)), has(Who, Ability), grants_shield_block(Ability).
breaks(shield_block_unknown(Who)) :- happens(shield_block(Who)), not can_shield_block, not blocks_by_magic(_).
breaks(shield_not_raised(Who)) :- happens(shield_block(Who)), not answer(shield(Who), raised).
breaks(shield_is_broken(Name)) :- happens(shield_block(_)), item_unusable(Name), not blocks_by_magic(_).
then(10, acts(Who, "shield-block", reaction, shield_interposed(Who, Hardness))) :-
    happens(shield_block(Who)), answer(shield(Who), hardness(Hardness)).

sets(shield_blocks(Who), Hardness) :- happens(shield_interposed(Who, Hardness)).
tells(1, shield_interposed(Who, Hardness)) :- happens(shield_interposed(Who, Hardness)).

shield_vanishes(Effect) :- happens(shield_takes(Who, _)), effect(Who, Effect, _, _), conjured_shield(Effect).
then(10, loses(Who, Effect)) :- happens(shield_takes(Who, _)), shield_vanishes(Effect).
item_change(-Amount) :- happens(shield_takes(_, Amount)), not shield_vanishes(_).

%% Damage and repair that an event states

then(10, plain_roll(given)) :- happens(item_damage_given(_, _)).
then(20, item_struck(Who, Name)) :- happens(item_damage_given(Who, Name)).
item_resists(Stopped, Total) :-
    happens(item_struck(_, _)), damage_has(given, total(Total)), answer(_, hardness(Hardness)),
    Stopped = #min { Any : Any = (Total; Hardness) }.
tells(1, hardness_absorbs(Name, Stopped)) :-
    happens(item_struck(_, _)), item_resists(Stopped, _), Stopped > 0, item_stands(_, Name, _, _).
item_change(Stopped - Total) :- happens(item_struck(_, _)), item_resists(Stopped, Total).
doubts(item_lacks_hp(Name)) :- happens(item_struck(_, _)), item_stands(_, Name, _, 0).

then(10, plain_roll(given)) :- happens(item_repair_given(_, _)).
then(20, item_mended(Who, Name)) :- happens(item_repair_given(Who, Name)).
breaks(item_past_repair(Name)) :- happens(item_mended(_, _)), item_stands(_, Name, 0, Most), Most > 0.
item_change(Total) :- happens(item_mended(_, _)), damage_has(given, total(Total)).
doubts(item_lacks_hp(Name)) :- happens(item_mended(_, _)), item_stands(_, Name, _, 0).
