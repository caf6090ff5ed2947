% Stand and Drop Prone (Player Core, pp. 416, 418, 422).
%
% Reads    happens(stands_up(Who)), happens(lies_down(Who)), at(Who, Square), size(Who, Size), space(Who, Squares)
% Derives  the condition prone, gained or lost

level_of_space(Who, Feet) :- happens(stands_up(_)), at(Who, _), Feet = #sum { Each : elevation(Who, Each) }.
stood_over_by(Other) :-
    happens(stands_up(Who)), at(Who, (X, Y)), space(Who, Squares), size(Who, Size), Size > 0,
    at(Other, (OtherX, OtherY)), space(Other, OtherSquares), size(Other, OtherSize), OtherSize > 0, Other != Who,
    OtherX < X + Squares, X < OtherX + OtherSquares, OtherY < Y + Squares, Y < OtherY + OtherSquares,
    level_of_space(Who, Feet), level_of_space(Other, Feet), not rides(Other, Who), not rides(Who, Other),
    not dead(Other).

breaks(no_room_to_stand(Who, Other)) :- happens(stands_up(Who)), stood_over_by(Other).
then(10, loses(Who, "prone")) :- happens(stands_up(Who)).
then(10, gains(Who, "prone", 0, nobody, forever)) :- happens(lies_down(Who)).
