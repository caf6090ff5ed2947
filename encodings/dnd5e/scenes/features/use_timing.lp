% When a feature is used: as a legendary action at the end of another's turn, and otherwise as an ordinary one.
%
% Reads    happens(uses_feature(Who, Slug)), use_part(Index), triggered_by(Trigger), offers(Subfeature, Kind)
%          feature_name(Holder, Slug, Name), turn_of(Who), latest_turn(Who), legendary_taken(Who)
% Derives  then(Order, activates(Who, Slug, Manner))

on_offer(Sub, Kind) :-
    happens(uses_feature(Who, Slug)), offers(Sub, Kind), Sub = sub(Who, Slug, Index), Index = Part : use_part(Part).
is_legendary :- on_offer(_, "legendary"), Kind = "legendary" : on_offer(_, Kind).
is_legendary :- happens(uses_feature(Who, _)), on_offer(_, "legendary"), latest_turn(Other), Other != Who.

doubts(feature_is_prose(Who, Name)) :-
    happens(uses_feature(Who, Slug)), feature_name(Who, Slug, Name), not on_offer(_, _).
then((10, 0), activates(Who, Slug, ordinary)) :- happens(uses_feature(Who, Slug)), on_offer(_, _), not is_legendary.
then((10, 0), activates(Who, Slug, legendary)) :- happens(uses_feature(Who, Slug)), is_legendary.

% ---- A legendary action comes at the end of another's turn. As with `turn`, the scene need not spell that end out.

after_another :- happens(uses_feature(Who, _)), latest_turn(Other), Other != Who, not triggered_by(_).
after_another :- happens(uses_feature(Who, _)), triggered_by(turn_ends(Other)), Other != Who.
then((5, 0), closes_turn) :- is_legendary, turn_of(_), not triggered_by(_).
breaks(legendary_out_of_time(Who)) :- happens(uses_feature(Who, _)), is_legendary, not after_another.
breaks(legendary_twice(Who)) :- happens(uses_feature(Who, _)), is_legendary, after_another, legendary_taken(Who).

unable(Who) :- happens(activates(Who, _, legendary)), dead(Who).
unable(Who) :- happens(activates(Who, _, legendary)), condition(Who, "INCAPACITATED", _).
unable(Who) :- happens(activates(Who, _, legendary)), attribute(Who, "SURPRISED", Value), Value != 0.
breaks(legendary_unable(Who)) :- unable(Who).
