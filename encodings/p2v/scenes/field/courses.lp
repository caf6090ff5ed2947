% Moving without a grid: straight legs, measured with a ruler. The terrain is that of the nearest square at each inch.
%
% Reads    happens(plots_course(Move)), course(Index, Point)   the event's route, in tenths of an inch
% Derives  marks(laid_path(Move, Index, Square)), marks(course_adds(Move, Start, Squares)), the state nudge(Who, Offset)
%          for its libraries, figures(Thing)

#include "figures.lp".

figures(Other) :- happens(plots_course(_)), at(Other, _).
course_point(0, (X - Half, Y - Half)) :- happens(plots_course(move(_, Who, _, _))), figure(Who, (X, Y), Half, _).
course_point(Index, Point) :- happens(plots_course(_)), course(Index, Point).
course_leg(Index, (X, Y), ToX - X, ToY - Y, Length) :-
    course_point(Index - 1, (X, Y)), course_point(Index, (ToX, ToY)),
    Length = #min { Each : Each = 0..|ToX - X| + |ToY - Y|, Each ** 2 >= (ToX - X) ** 2 + (ToY - Y) ** 2 }.
course_inches((Tenths + 9) / 10) :-
    course_point(0, _), Tenths = #sum { Length, Index : course_leg(Index, _, _, _, Length) }.
is_too_long :- happens(plots_course(move(_, _, _, Allowed))), course_inches(Inches), Inches > Allowed.
breaks(path_too_long(Inches, Allowed)) :-
    happens(plots_course(move(_, _, _, Allowed))), course_inches(Inches), is_too_long.

% ---- Bases

other_base(Other, (X - Half, Y - Half), Half + OtherHalf) :-
    happens(plots_course(move(_, Who, _, _))), figure(Who, _, Half, _), figure(Other, (X, Y), OtherHalf, _),
    Other != Who,
    not rides(Other, _), not condition(Other, "helpless", _), not condition(Other, "swallowed", _), not is_too_long.
gives_way(Other) :- happens(plots_course(move(_, Who, Gait, _))), Gait != forced, side(Who, Side), side(Other, Side).
gives_way(Other) :-
    happens(plots_course(move(_, Who, Gait, _))), Gait != forced, mode(Who, ("flight"; "burrowing"; "teleportation")),
    not on_foot, at(Other, _).
base_is_met(Index, Other) :-
    other_base(Other, (X, Y), Apart), course_point(Index, (AtX, AtY)), Index > 0,
    (X - AtX) ** 2 + (Y - AtY) ** 2 < Apart ** 2.
base_is_passed(Other) :- base_is_met(Index, Other), course_point(Index + 1, _).
base_is_passed(Other) :-
    other_base(Other, (X, Y), Apart), course_leg(_, (FromX, FromY), East, North, Length),
    Along = (X - FromX) * East + (Y - FromY) * North, 0 < Along, Along < East ** 2 + North ** 2,
    |(Y - FromY) * East - (X - FromX) * North| < Apart * (Length - 1).
breaks(creature_in_the_way(Other, Square)) :-
    happens(plots_course(_)), base_is_passed(Other), not gives_way(Other), at(Other, Square).
breaks(space_taken(Other, Square)) :-
    happens(plots_course(_)), base_is_met(Index, Other), not course_point(Index + 1, _), at(Other, Square).

% ---- Squares. The offset keeps each dividend positive, as division rounds towards 0.

course_square(Index, ((X + 20005) / 10 - 2000, (Y + 20005) / 10 - 2000)) :-
    course_point(Index, (X, Y)), not is_too_long.
leg_steps(Index, Steps) :-
    course_square(Index - 1, (X, Y)), course_square(Index, (ToX, ToY)),
    Steps = #max { Each : Each = (|ToX - X|; |ToY - Y|) }.
steps_before(1, 0) :- course_square(0, _).
steps_before(Index + 1, Before + Steps) :- steps_before(Index, Before), leg_steps(Index, Steps).
course_steps(Steps) :- steps_before(Index, Steps), not course_point(Index, _).

marks(laid_path(Move, Before + Step, (X + East, Y + North))) :-
    happens(plots_course(Move)), leg_steps(Index, Steps), steps_before(Index, Before), Step = 1..Steps,
    course_square(Index - 1, (X, Y)), course_square(Index, (ToX, ToY)),
    East = (2 * (ToX - X + Steps) * Step + Steps) / (2 * Steps) - Step,
    North = (2 * (ToY - Y + Steps) * Step + Steps) / (2 * Steps) - Step.
% The squares count 1 each, and the first makes up the difference from the ruler.
marks(course_adds(Move, Start, Inches - Steps)) :-
    happens(plots_course(Move)), course_square(0, Start), course_inches(Inches), course_steps(Steps).
then(10, follows(Move)) :- happens(plots_course(Move)), course_steps(Steps), Steps > 0.
then(20, settles_base(Who, (East, North), (X - 10 * East, Y - 10 * North))) :-
    happens(plots_course(move(_, Who, _, _))), course_point(Index, (X, Y)), not course_point(Index + 1, _),
    course_square(Index, (East, North)).

settles(Who) :- happens(settles_base(Who, Square, _)), at(Who, Square).
settles(Rider) :- happens(settles_base(Who, _, _)), settles(Who), rides(Rider, Who).
sets(nudge(Who), Offset) :- happens(settles_base(_, _, Offset)), settles(Who).
exact_place(10 * X + East, 10 * Y + North) :- happens(settles_base(_, (X, Y), (East, North))), (East, North) != (0, 0).
tenths_to_word(Across; Along) :- exact_place(Across, Along).
in_inches(Tenths, decimal_inches("", Tenths / 10, Tenths \ 10)) :- tenths_to_word(Tenths), Tenths >= 0.
in_inches(Tenths, decimal_inches("-", |Tenths| / 10, |Tenths| \ 10)) :- tenths_to_word(Tenths), Tenths < 0.
tells(0, stands_off_square(Who, East, North)) :-
    happens(settles_base(Who, _, _)), settles(Who), exact_place(Across, Along), in_inches(Across, East),
    in_inches(Along, North).
