% Sides: who is hostile to whom. Different sides are, unless the GM says otherwise. A library.
%
% Reads    side(Who, Side), supposed(Relation, One, Other, Value), regards(One, Other)
% Derives  stance(One, Other, Relation, Value)     for "hostile" and "allied"; nothing if the scene cannot tell

stated_stance(One, Other, Relation, Value) :-
    regards(One, Other), supposed(Relation, One, Other, Value), Relation = ("hostile"; "allied").
stated_stance(One, Other, Opposite, 0) :-
    regards(One, Other), (Relation, Opposite) = (("hostile", "allied"); ("allied", "hostile")),
    supposed(Relation, One, Other, Value), Value != 0, not supposed(Opposite, One, Other, _).

% Nobody is their own ally, and an object takes no side.
usual_stance(One, One, ("hostile"; "allied"), 0) :- regards(One, One).
usual_stance(One, Other, ("hostile"; "allied"), 0) :- regards(One, Other), Each = (One; Other), not creature(Each).
usual_stance(One, Other, "hostile", 0; One, Other, "allied", 1) :-
    regards(One, Other), side(One, Side), side(Other, Side), One != Other.
usual_stance(One, Other, "hostile", 1; One, Other, "allied", 0) :-
    regards(One, Other), side(One, Side), side(Other, Another), Side != Another.

stance(One, Other, Relation, Value) :- stated_stance(One, Other, Relation, Value).
stance(One, Other, Relation, Value) :- usual_stance(One, Other, Relation, Value), not stated_stance(One, Other, Relation, _).
