% The event that lays an area out, and only says who is caught and which squares it covers.
%
% Reads    happens(Happening)              surveys_area(Who, Shape), and then lists_squares(Who, Shape)
%          square_feet(Feet)
% Derives  tells(Order, Sentence)
%          for its libraries, area_shape(Who, Shape), area_tests(Square, Rise), needs_line(One, Other)

#include "area_origin.lp".

then(10, covers_area(Area, Who, Shape, lists_squares(Who, Shape))) :-
    happens(surveys_area(Who, Shape)), step_number(Area).

% The work grows with the square of the size.
survey_limit(120).
area_shape(Who, Shape) :- happens(lists_squares(Who, Shape)).
survey_span(Feet / Side + 1) :- area_feet(Feet), square_feet(Side), survey_limit(Most), Feet <= Most.
tells(10, area_too_large(Most)) :- happens(lists_squares(_, _)), survey_limit(Most), not survey_span(_).

area_tests((Column, Row), 0) :-
    happens(lists_squares(_, _)), survey_span(Span), area_origin(Origin), body(Origin, (X, Y), Half),
    Column = (X - Half) / 10 - Span..(X + Half) / 10 + Span, Row = (Y - Half) / 10 - Span..(Y + Half) / 10 + Span.

needs_line(Origin, Square) :- happens(lists_squares(_, _)), area_origin(Origin), in_area(Square, _), not wall(Square).
survey_covers(Square) :-
    happens(lists_squares(_, _)), area_origin(Origin), needs_line(Origin, Square), not walled_off(Origin, Square).

survey_count(Count) :-
    happens(lists_squares(_, _)), area_on_map, survey_span(_), Count = #count { Square : survey_covers(Square) }.
tells(10, area_squares(Count)) :- happens(lists_squares(_, _)), survey_count(Count).
reports(squares, Count) :- happens(lists_squares(_, _)), survey_count(Count).

% A row is told as its unbroken runs.
cites(area_squares(Count), area_row(Row, First, Last)) :-
    happens(lists_squares(_, _)), survey_count(Count), survey_covers((First, Row)), not survey_covers((First - 1, Row)),
    Last = #min { Column : survey_covers((Column, Row)), Column >= First, not survey_covers((Column + 1, Row)) }.
