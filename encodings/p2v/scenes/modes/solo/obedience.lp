% Judges what a monster does against what it was told to do.
%
% Reads    happens(acts(Who, Action, Cost, Outcome)), happens(uses_feature(Who, Feature)),
%          happens(sustains(Who, Feature)), happens(follows_up(Who))
%          ordered(Who, Action), ordered_at(Who, Action, Target), ordered_to(Who, Action, Square),
%          ordered_catch(Who, Action, Count), to_do(Who, Place, Action), aimed_at(Place, Target), caught(Area, Creature)
% Derives  the mark declares(Who, Action), and then(Order, Happening)

marks(declares(Who, Feature)) :- happens(uses_feature(Who, Feature)), gambit_rolled(Who, _).
marks(declares(Who, Feature)) :- happens(sustains(Who, Feature)), gambit_rolled(Who, _).
marks(declares(Who, follow_up)) :- happens(follows_up(Who)), gambit_rolled(Who, _).

% Reactions, and the parts of an action, are no steps of a gambit.
takes_a_step(Who) :-
    happens(acts(Who, _, Cost, _)), Cost != reaction, gambit_rolled(Who, _), active(Who), not triggered_by(_),
    not within(_), not declares(Who, follow_up), not condition(Who, "controlled", _).
step_taken(Feature) :- takes_a_step(Who), declares(Who, Feature).
step_taken(Action) :- happens(acts(Who, Action, _, _)), takes_a_step(Who), not declares(Who, _).

breaks(gambit_is_done(Who)) :- happens(acts(Who, _, _, _)), takes_a_step(Who), not ordered(Who, _).
obeys :- happens(acts(Who, _, _, _)), step_taken(Action), ordered(Who, (Action; anything)).
breaks(against_its_gambit(Who, Action, Due)) :-
    happens(acts(Who, _, _, _)), step_taken(Action), ordered(Who, Due), not obeys.
breaks(not_the_preferred_target(Who, Target, Due)) :-
    happens(acts(Who, _, _, _)), step_taken(Action), not ordered_catch(Who, Action, _), aimed_at(0, Target),
    ordered_at(Who, Action, Due), not ordered_at(Who, Action, Target).
then(95, has_obeyed(Who, Action)) :- happens(acts(Who, _, _, _)), step_taken(Action).
then(95, next_order(Who)) :- happens(acts(Who, _, _, _)), declares(Who, follow_up).

% ---- What came of it. A reaction, or bad footing, may have stopped it short.

was_stopped :- happens(has_obeyed(Who, _)), dead(Who).
was_stopped :- happens(has_obeyed(Who, _)), condition(Who, ("helpless"; "prone"; "immobilized"), _).
was_stopped :- happens(has_obeyed(_, _)), halted(_).
was_stopped :- happens(has_obeyed(_, _)), lost_footing(_).
breaks(not_the_best_square(Who, Square, First)) :-
    happens(has_obeyed(Who, Action)), at(Who, Square), not ordered_to(Who, Action, Square), not was_stopped,
    First = #min { Each : ordered_to(Who, Action, Each) }, First < #sup.

% The area may have felled them by now, so every enemy that it caught counts.
caught_enemy(Other) :- happens(has_obeyed(Who, _)), caught(_, Other), side(Who, Side), not side(Other, Side).
breaks(catches_too_few(Who, Count, Most)) :-
    happens(has_obeyed(Who, Action)), ordered_catch(Who, Action, Most), not was_stopped,
    Count = #count { Other : caught_enemy(Other) }, Count < Most.
breaks(misses_the_preferred_target(Who, Due)) :-
    happens(has_obeyed(Who, Action)), ordered_catch(Who, Action, Most), ordered_at(Who, Action, Due),
    Most = #count { Other : caught_enemy(Other) }, not caught_enemy(Each) : ordered_at(Who, Action, Each).
then(10, passes_step(Who, First)) :-
    happens(has_obeyed(Who, _)), First = #min { Place : to_do(Who, Place, _) }.

breaks(gambit_unfinished(Who, Due)) :-
    happens(turn_ends(Who)), ordered(Who, Due), not dead(Who), not condition(Who, "helpless", _).
