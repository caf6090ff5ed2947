% The order of turns. Places are only compared, so the gaps that a move leaves do no harm.
%
% Reads    happens(placed_before(Who, Other)), happens(placed_after(Who, Other)), happens(placed_last(Who))
%          happens(announces_order)
% Derives  the state place(Who, Place)

new_place(Who, Place) :- happens(placed_before(Who, Other)), place(Other, Place).
new_place(Who, Place + 1) :- happens(placed_after(Who, Other)), place(Other, Place).
new_place(Who, Last + 1) :- happens(placed_last(Who)), Last = #max { 0; Place : place(_, Place) }.

sets(place(Who), Place) :- new_place(Who, Place).
sets(place(Other), Later + 1) :- new_place(Who, Place), place(Other, Later), Later >= Place, Other != Who.

tells(Place, place_in_order(Number, Who)) :-
    happens(announces_order), place(Who, Place), Number = #count { Other : place(Other, Earlier), Earlier <= Place }.

ends(place(Who)) :- happens(encounter_ends), place(Who, _).
