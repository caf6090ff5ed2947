% Carrying and looting. A load is a name from the scene, or body(Who).
%
% Reads    happens(pick_up(Who, Name)), happens(drop_load(Who, Name)), happens(loot(Who, Target, Item))
%          happens(leaves_field(Who)), load_weight(Load, Weight), load_imposes(Weight, Slug)
% Derives  the state carrier(Load, Who), load_at(Load, Square), holds_item(Who, Item), imposed(Who, Slug, load(Load))
%          for its libraries, measures(One, Other)

#include "../../../../kb/p2v/scenes/field.lp".
#include "measuring.lp".

load_named(Name, Name) :- load_weight(Name, _).
load_named(Who, body(Who)) :- creature(Who), not load_weight(Who, _).

% ---- Being beside it. A body covers the space that its creature had.

reaches_for(Who, Name, Load) :- happens(pick_up(Who, Name)), load_named(Name, Load).
reaches_for(Who, Target, body(Target)) :- happens(loot(Who, Target, _)).
measures(Who, Square) :- reaches_for(Who, _, Load), load_at(Load, Square).
measures(Who, (X..X + Squares - 1, Y..Y + Squares - 1)) :-
    reaches_for(Who, _, body(Other)), load_at(body(Other), (X, Y)), space(Other, Squares).
cannot_get_at(not_adjacent_to(Who, Name)) :- reaches_for(Who, Name, _), squares_apart(Who, _, _), not adjacent(Who, _).
cannot_get_at(is_no_body(Other)) :- reaches_for(_, _, body(Other)), not dead(Other).
cannot_get_at(is_carried_by(Name, Other)) :- reaches_for(Who, Name, Load), carrier(Load, Other), Other != Who.
breaks(Rule) :- happens(pick_up(_, _)), cannot_get_at(Rule).
breaks(Rule) :- happens(loot(_, _, _)), cannot_get_at(Rule).

% ---- Picking up and dropping

breaks(no_such_load(Name)) :- happens(pick_up(_, Name)), not load_named(Name, _).
breaks(is_carried_by(Name, Who)) :- happens(pick_up(Who, Name)), load_named(Name, Load), carrier(Load, Who).
breaks(body_too_large(Other, Who)) :-
    happens(pick_up(Who, Name)), load_named(Name, body(Other)), size(Who, Size), size(Other, Larger), Larger > Size.
then(10, acts(Who, "interact", points(1), shoulders(Who, Load))) :- happens(pick_up(Who, Name)), load_named(Name, Load).
then(32, shoulders(Who, Load)) :- happens(scene_opens), carrier(Load, Who).

weighs(Weight) :- happens(shoulders(_, Load)), load_weight(Load, Weight).
weighs("heavy") :- happens(shoulders(Who, body(Other))), size(Who, Size), size(Other, Size).
weighs("light") :- happens(shoulders(Who, body(Other))), size(Who, Size), size(Other, Smaller), Smaller < Size.
sets(carrier(Load), Who) :- happens(shoulders(Who, Load)).
ends(load_at(Load)) :- happens(shoulders(_, Load)).
starts(imposed(Who, Slug, load(Load))) :- happens(shoulders(Who, Load)), weighs(Weight), load_imposes(Weight, Slug).
tells(0, carries_load(Who, Load, Weight)) :- happens(shoulders(Who, Load)), weighs(Weight).
tells(1, load_leaves_it(Who, Slug)) :- happens(shoulders(Who, _)), weighs(Weight), load_imposes(Weight, Slug).
then(10, refresh(Who)) :- happens(shoulders(Who, _)).

load_in_hand(Load) :- happens(drop_load(Who, Name)), load_named(Name, Load), carrier(Load, Who).
breaks(does_not_carry(Who, Name)) :- happens(drop_load(Who, Name)), not load_in_hand(_).
then(10, acts(Who, "drop", free, sets_down(Who, Load))) :- happens(drop_load(Who, _)), load_in_hand(Load).
then(10, sets_down(Who, Load)) :- happens(died(Who)), carrier(Load, Who).
ends(carrier(Load)) :- happens(sets_down(_, Load)).
sets(load_at(Load), Square) :- happens(sets_down(Who, Load)), at(Who, Square).
ends(imposed(Who, Slug, load(Load))) :- happens(sets_down(Who, Load)), imposed(Who, Slug, load(Load)).
tells(0, lets_go_of(Who, Load)) :- happens(sets_down(Who, Load)).
then(10, refresh(Who)) :- happens(sets_down(Who, _)).

% ---- Looting

sets(load_at(body(Who)), Square) :- happens(leaves_field(Who)), at(Who, Square).
breaks(has_no_such_item(Target, Item)) :- happens(loot(_, Target, Item)), not holds_item(Target, Item).
then(10, acts(Who, "interact", points(1), takes_item(Who, Target, Item))) :- happens(loot(Who, Target, Item)).
ends(holds_item(Target, Item)) :- happens(takes_item(_, Target, Item)).
starts(holds_item(Who, Item)) :- happens(takes_item(Who, _, Item)).
tells(0, has_looted(Who, Item)) :- happens(takes_item(Who, _, Item)).
