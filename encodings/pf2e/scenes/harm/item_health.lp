% One item's Hit Points: broken at half of them, destroyed at none.
%
% Reads    item_question(Who, Question), answer(Question, item(Slug, Name, Left, Most)), item_hp(Who, Slug, Points)
%          item_change(Change), raised_shield_effect(Effect)
% Derives  item_stands(Slug, Name, Left, Most), item_unusable(Name), sets(item_hp(Who, Slug), Points)

asks(Question) :- item_question(_, Question).
item_stands(Slug, Name, Left, Most) :-
    item_question(Who, Question), answer(Question, item(Slug, Name, Left, Most)), not item_hp(Who, Slug, _).
item_stands(Slug, Name, Left, Most) :-
    item_question(Who, Question), answer(Question, item(Slug, Name, _, Most)), item_hp(Who, Slug, Left).
item_unusable(Name) :- item_stands(_, Name, Left, Most), Most > 0, Left <= Most / 2.

item_left(Now) :-
    item_stands(_, _, Left, Most), Most > 0, item_change(Change), Change != 0,
    Least = #min { Any : Any = (Most; Left + Change) },
    Now = #max { Any : Any = (0; Least) }.
sets(item_hp(Who, Slug), Now) :- item_question(Who, _), item_stands(Slug, _, _, _), item_left(Now).
tells(2, hp_fall(Name, Left - Now, Now, Most)) :- item_stands(_, Name, Left, Most), item_left(Now), Now < Left.
tells(2, hp_rise(Name, Now - Left, Now, Most)) :- item_stands(_, Name, Left, Most), item_left(Now), Now > Left.

item_fails(item_is_destroyed(Name)) :- item_stands(_, Name, Left, _), Left > 0, item_left(0).
item_fails(item_is_broken(Name, Most / 2)) :-
    item_stands(_, Name, _, Most), item_left(Now), 0 < Now, Now <= Most / 2, not item_unusable(Name).
tells(3, Sentence) :- item_fails(Sentence).
% A broken shield protects nobody.
then(10, loses(Who, Effect)) :-
    item_fails(_), item_question(Who, Question), answer(Question, held_shield), raised_shield_effect(Effect),
    effect(Who, Effect, _, _).
