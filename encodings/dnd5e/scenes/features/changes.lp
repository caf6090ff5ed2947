% Changes: `Set` and `store`. While any change to a place has a duration, each is a layer over what was beneath.
%
% Reads    happens(performs(Shot, Any)), happens(changes(Place, Value, Layer, Span)), happens(lapses(Lasting))
%          is_condition(Name), lasting(Lasting, Subfeature, Effect, Creature, Target)
% Derives  the state private(Holder, Slug, Name, Value), layer(Place, Number, Layer), beneath(Place, Value) and
%          upholds(Lasting, layer(Place, Number))
%
% A place is attribute(Who, Name) or private(Holder, Slug, Name). Conditions have sources, and are in sources.lp.

#include "shots.lp".

then((10, 0), changes(Place, Value, Layer, Span)) :-
    happens(performs(_, _)), does("set", (Place, Layer, Value), _), span(Span), Span != once.
then((10, 0), changes(Place, Value, Layer, forever)) :- does("set", (Place, Layer, Value), _), span(once).

changing(private(Holder, Slug, Name)) :- happens(changes(private(Holder, Slug, Name), _, _, _)).
changing(attribute(Who, Name)) :- happens(changes(attribute(Who, Name), _, _, _)), id(Who, _), not is_condition(Name).
written(Place, Value) :- happens(changes(Place, Value, _, _)), changing(Place).

layered(Place) :- happens(changes(Place, _, _, Span)), changing(Place), Span != forever, not shift(_, _, _, _).
layered(Place) :- changing(Place), beneath(Place, _).
sets(layer(Place, Number), Layer) :- happens(changes(Place, _, Layer, _)), layered(Place), step_number(Number).
starts(upholds(Span, layer(Place, Number))) :-
    happens(changes(Place, _, _, Span)), layered(Place), step_number(Number), Span != forever.

present(Value) :- layered(private(Holder, Slug, Name)), private(Holder, Slug, Name, Value).
present(0) :- layered(private(Holder, Slug, Name)), not private(Holder, Slug, Name, _).
present(Value) :- layered(attribute(Who, Name)), attribute(Who, Name, Value).
present(Value) :- layered(attribute(Who, "MAXHP")), max_hp(Who, Value).
present(0) :- layered(attribute(Who, "ALIVE")), dead(Who).
present(1) :- layered(attribute(Who, "ALIVE")), not dead(Who).
sets(beneath(Place), Value) :- layered(Place), not beneath(Place, _), present(Value).
sets(beneath(Place), unset) :- layered(Place), not beneath(Place, _), not present(_).

% ---- Reverting

ends(layer(Place, Number)) :- happens(lapses(Lasting)), upholds(Lasting, layer(Place, Number)).
then((10, Number), restacks(Place)) :- happens(lapses(Lasting)), upholds(Lasting, layer(Place, Number)).

asks(restacked(Place)) :- happens(restacks(Place)), layer(Place, _, _).
written(Place, Value) :- happens(restacks(Place)), answer(restacked(Place), Value).
written(Place, Value) :- happens(restacks(Place)), not layer(Place, _, _), beneath(Place, Value), Value != unset.

by_default(Who, Name) :-
    happens(restacks(Place)), Place = attribute(Who, Name), not layer(Place, _, _), beneath(Place, unset).
ends(attribute(Who, Name)) :- by_default(Who, Name).
tells(1, back_to_default(Who, Name)) :- by_default(Who, Name).

flattened(Place) :- happens(restacks(Place)), not upholds(_, layer(Place, _)).
ends(beneath(Place)) :- flattened(Place).
ends(layer(Place, Number)) :- flattened(Place), layer(Place, Number, _).

% ---- What is spent and regained meanwhile is no layer. Only the difference is given back.

in_stock(Who, "HP", Points) :- at_issue(Who, "HP"), hp(Who, Points).
in_stock(Who, Name, Count) :- at_issue(Who, Name), Name = ("MOVEREMAIN"; "SPELLSLOTS"), attribute(Who, Name, Count), Count < a_word.
at_issue(Who, Name) :- happens(changes(attribute(Who, Name), _, _, Span)), Span != forever.
at_issue(Who, Name) :- happens(lapses(Lasting)), upholds(Lasting, shifted(Who, Name, _)).

rounded(Value) :- happens(changes(_, Value, _, _)), Value < a_word.
rounded(Above / Below) :- happens(changes(_, fraction(Above, Below), _, _)).
shift(Who, Name, Span, After - Before) :-
    happens(changes(attribute(Who, Name), _, _, Span)), in_stock(Who, Name, Before), rounded(Whole),
    After = #min { Any : Any = (Whole + |Whole|) / 2; Most : max_hp(Who, Most), Name = "HP" }.
starts(upholds(Span, shifted(Who, Name, Shift))) :- shift(Who, Name, Span, Shift).
written(attribute(Who, Name), (Count - Shift + |Count - Shift|) / 2) :-
    happens(lapses(Lasting)), upholds(Lasting, shifted(Who, Name, Shift)), in_stock(Who, Name, Count), not dead(Who).
ends(upholds(Span, shifted(Who, "MOVEREMAIN", Shift))) :-
    happens(turn_is_over(Who)), upholds(Span, shifted(Who, "MOVEREMAIN", Shift)).

% ---- Writing

then((10, 0), assigns(Who, Name, Value)) :- written(attribute(Who, Name), Value).
tells(1, attribute_is_now(Who, Name, Value)) :- written(attribute(Who, Name), Value).
sets(private(Holder, Slug, Name), Value) :- written(private(Holder, Slug, Name), Value).
tells(1, private_becomes(Holder, Slug, Name, Value)) :-
    written(private(Holder, Slug, Name), Value), not private(Holder, Slug, Name, Value).
