% The effects that a scene opens with. Nothing says when they began or who made them, so each has its whole time left.
%
% Reads    happens(scene_opens), effect(Who, Slug, Instance, Value)
%          the question opening_effect(Who, Slug, Instance): label(Label), duration(Duration)
% Derives  the state effect_label(Slug, Label), and the happening lasts(Instance, nobody, Duration)

then(15, opens_with(Who, Slug, Instance)) :- happens(scene_opens), effect(Who, Slug, Instance, _).

asks(opening_effect(Who, Slug, Instance)) :- happens(opens_with(Who, Slug, Instance)).
sets(effect_label(Slug), Label) :- happens(opens_with(_, Slug, _)), answer(_, label(Label)).
opening_time(Duration) :-
    happens(opens_with(_, _, _)), answer(_, duration(Duration)), not answer(_, duration(turn_ends(_))).
opening_time(rounds(Count + 1)) :- happens(opens_with(_, _, _)), answer(_, duration(turn_ends(Count))).
then(1, lasts(Instance, nobody, Duration)) :- happens(opens_with(_, _, Instance)), opening_time(Duration).
