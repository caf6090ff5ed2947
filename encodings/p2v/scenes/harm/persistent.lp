% Persistent damage, by either reading: a d6 ends it, or it shrinks.
%
% Reads    happens(afflicted(Who, Type, Amount)), setting(Name, Value), dead(Who)
% Derives  the state persistent(Who, Type, Amount), and the happening harms(Who, Amount, Type)

outdone_by(Old) :- happens(afflicted(Who, Type, Amount)), persistent(Who, Type, Old), Old >= Amount.
sets(persistent(Who, Type), Amount) :- happens(afflicted(Who, Type, Amount)), not outdone_by(_), not dead(Who).
tells(0, persistent_begins(Who, Amount, Type)) :-
    happens(afflicted(Who, Type, Amount)), not outdone_by(_), not dead(Who).
tells(0, persistent_stands(Who, Old, Type)) :- happens(afflicted(Who, Type, _)), outdone_by(Old).

% It comes before the recovery check, and before conditions end.
then(5, persists(Who, Type)) :- happens(turn_ends(Who)), persistent(Who, Type, _).
tells(0, persistent_bites(Who, Amount, Type)) :- happens(persists(Who, Type)), persistent(Who, Type, Amount).
then(10, harms(Who, Amount, Type); 20, may_abate(Who, Type)) :-
    happens(persists(Who, Type)), persistent(Who, Type, Amount).

rolls(dice(abating, 1, 6)) :-
    happens(may_abate(Who, Type)), persistent(Who, Type, _), setting("persistent-damage", "roll").
ends(persistent(Who, Type)) :- happens(may_abate(Who, Type)), answer(dice(abating, 1, 6), Face), Face >= 4.
tells(0, persistent_rolled_away(Who, Type, Face)) :-
    happens(may_abate(Who, Type)), answer(dice(abating, 1, 6), Face), Face >= 4.
tells(0, persistent_rolled_on(Who, Type, Face)) :-
    happens(may_abate(Who, Type)), answer(dice(abating, 1, 6), Face), Face < 4.

shrinks_to(Amount - 5) :-
    happens(may_abate(Who, Type)), persistent(Who, Type, Amount), setting("persistent-damage", "shrink").
sets(persistent(Who, Type), Left) :- happens(may_abate(Who, Type)), shrinks_to(Left), Left > 0.
tells(0, persistent_shrinks(Who, Type, Left)) :- happens(may_abate(Who, Type)), shrinks_to(Left), Left > 0.
ends(persistent(Who, Type)) :- happens(may_abate(Who, Type)), shrinks_to(Left), Left <= 0.
tells(0, persistent_shrinks_away(Who, Type)) :- happens(may_abate(Who, Type)), shrinks_to(Left), Left <= 0.

ends(persistent(Who, Type)) :- happens(died(Who)), persistent(Who, Type, _).
