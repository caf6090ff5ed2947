% Relations: what a feature's formulas may ask about two things. What the GM has stated comes first. A library.
%
% Reads    wanted_relation(Name, First, Second)    Second is "" for "approves", a word for "lighting" and "underspell",
%                                                  and cone(Owner, Length) or line(Owner, Length, Width) for "in"
%          aimed_at(Toward)                        the event: a creature or a square, for an area
%          supposed(Name, First, Second, Value)
% Derives  relation_value(Name, First, Second, Value)     nothing if the scene cannot tell
%          needs_gap/2, looks/2, regards/2, area_holds/2

#include "field/sight.lp".
#include "field/sides.lp".
#include "field/areas.lp".

is_stated(Name, First, Second) :- wanted_relation(Name, First, Second), supposed(Name, First, Second, _).
open_relation(Name, First, Second) :- wanted_relation(Name, First, Second), not is_stated(Name, First, Second).
relation_value(Name, First, Second, Value) :- wanted_relation(Name, First, Second), supposed(Name, First, Second, Value).

% A flag is 1 if it is met, and 0 if it is not although the scene could tell.
relation_value(Name, First, Second, 1) :- open_relation(Name, First, Second), is_met(Name, First, Second).
relation_value(Name, First, Second, 0) :-
    open_relation(Name, First, Second), can_tell(Name, First, Second), not is_met(Name, First, Second).
can_tell(Name, First, Second) :-
    wanted_relation(Name, First, Second), Name = ("underspell"; "lighting"; "understand"; "aware"; "carried").

regards(First, Second) :- wanted_relation(("hostile"; "allied"), First, Second).
relation_value(Name, First, Second, Value) :- open_relation(Name, First, Second), stance(First, Second, Name, Value).

needs_gap(First, Second) :- wanted_relation("distance", First, Second).
relation_value("distance", First, Second, Feet) :- open_relation("distance", First, Second), gap(First, Second, Feet).

looks(First, Second) :- wanted_relation("sees", First, Second).
can_tell("sees", First, Second) :- wanted_relation("sees", First, Second), not sight_unknown(First, Second).
is_met("sees", First, Second) :-
    wanted_relation("sees", First, Second), not unseen(First, Second, _), not sight_unknown(First, Second), not dead(First).

relation_value("movedto", First, Second, Feet) :-
    open_relation("movedto", First, Second), closed_on(First, Second, Feet).
relation_value("movedto", First, Second, 0) :-
    open_relation("movedto", First, Second), not closed_on(First, Second, _), not course_unknown(First, Second).

is_met("underspell", Who, Word) :- wanted_relation("underspell", Who, Word), under_spell(Who, Word, _).
is_met("underspell", Who, Word) :- wanted_relation("underspell", Who, Word), under_spell(Who, _, Word).

% Sunlight is bright light too, and magical darkness is darkness.
light_on(Who, Light) :- wanted_relation("lighting", Who, _), attribute(Who, "LIGHTING", Light).
light_on(Who, "bright-light") :- wanted_relation("lighting", Who, _), not attribute(Who, "LIGHTING", _).
light_on(Who, "bright-light") :- light_on(Who, "sunlight").
light_on(Who, "darkness") :- light_on(Who, "magical-darkness").
is_met("lighting", Who, Light) :- light_on(Who, Light).

is_met("understand", First, Second) :-
    wanted_relation("understand", First, Second), speaks(First, Language), speaks(Second, (Language; "all")).
is_met("understand", First, Second) :- wanted_relation("understand", First, Second), speaks(First, "all"), speaks(Second, _).

% Only the GM knows of a bond. A creature that is bound by one is not bound by another.
can_tell("bound", First, Second) :- wanted_relation("bound", First, Second), supposed("bound", First, _, 1).
can_tell("bound", Who, Who) :- wanted_relation("bound", Who, Who).
is_met("approves", Who, Nobody) :- wanted_relation("approves", Who, Nobody), not creature(Who).

is_met("aware", First, Second) :-
    wanted_relation("aware", First, Second), creature(First), not dead(First), not hidden_from(Second, First),
    not condition(First, Name, _) : numbs(Name).

is_met("carried", First, Second) :- wanted_relation("carried", First, Second), carried_by(First, Second).

can_tell("webshare", First, Second) :- wanted_relation("webshare", First, Second), at(First, _), at(Second, _).
is_met("webshare", First, Second) :-
    wanted_relation("webshare", First, Second), occupies(First, Square), web(Square, Web), occupies(Second, Other),
    web(Other, Web).

area_holds(Area, Who) :- wanted_relation("in", Who, Area).
can_tell("in", Who, Area) :- area_is_judged(Area, Who).
is_met("in", Who, Area) :- is_inside(Area, Who).
