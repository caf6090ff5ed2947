% Areas without a grid: circles, quarter-circles, and lines of no thickness. A library.
%
% Reads    area_shape(Who, Shape), figure(Thing, Centre, Half, Base), squares_apart(One, Other, Inches)
% Derives  in_round_area(Creature)
%          for its libraries, figures(Thing), measures(One, Other)

measures(Who, Other) :- gridless, area_shape(Who, _), at(Other, _), Other != Who.

in_round_area(Other) :- gridless, area_shape(Who, emanation(Inches)), squares_apart(Who, Other, Apart), Apart <= Inches.
in_round_area(Other) :-
    gridless, area_shape(_, burst(Square, Inches)), figure(corner(Square), (X, Y), _, Base),
    at(Other, _), figure(Other, (OtherX, OtherY), Half, OtherBase),
    (X - OtherX) ** 2 + (Y - OtherY) ** 2 + (Base - OtherBase) ** 2 <= (10 * Inches + Half) ** 2.

% A cone or a line leaves from the edge of the base, on the way to what it is aimed at.
round_aim(Who, Toward) :- gridless, area_shape(Who, (cone(Toward, _); line(Toward, _))).
figures(Toward) :- round_aim(_, Toward).
round_course(Who, ToX - X, ToY - Y, Length) :-
    round_aim(Who, Toward), figure(Who, (X, Y), _, _), figure(Toward, (ToX, ToY), _, _),
    Length = #min { Each : Each = 1..|ToX - X| + |ToY - Y| + 1, Each ** 2 >= (ToX - X) ** 2 + (ToY - Y) ** 2 }.
lies_ahead(Other, Ahead, Aside, OtherHalf) :-
    round_course(Who, East, North, Length), figure(Who, (X, Y), Half, _), measures(Who, Other),
    figure(Other, (OtherX, OtherY), OtherHalf, _),
    Ahead = ((OtherX - X) * East + (OtherY - Y) * North) / Length - Half,
    Aside = |(OtherY - Y) * East - (OtherX - X) * North| / Length.

in_round_area(Other) :-
    area_shape(_, line(_, Inches)), lies_ahead(Other, Ahead, Aside, Half), Ahead >= 0,
    Beyond = #max { Each : Each = (0; Ahead - 10 * Inches) }, Beyond ** 2 + Aside ** 2 <= Half ** 2.
% The sides of a cone run at 45 degrees, so a base touches one from as far aside as its radius times the root of 2.
in_round_area(Other) :-
    area_shape(_, cone(_, Inches)), lies_ahead(Other, Ahead, Aside, Half), Ahead + Aside >= 0,
    100 * (Aside - Ahead) <= 141 * Half, Ahead ** 2 + Aside ** 2 <= (10 * Inches + Half) ** 2.
