% Hazardous terrain (Player Core, p. 423). A jump touches only the square where it lands, and a flier only what it skims.
%
% Reads    happens(travels(Move)), happens(entered(Move, Index)), terrain_damage(Square, Type, (Number, Faces, Flat))
% Derives  pauses_at(Index), and the damage of each square entered

hazard_on(Move, Index) :- happens(travels(Move)), route(Move, Index, _, _, _), Index > 0.
hazard_on(Move, Index) :- happens(entered(Move, Index)), got_to(Move, Index).
is_in_mid_leap(Index) :-
    hazard_on(move(Serial, Who, leap, Feet), Index), route(move(Serial, Who, leap, Feet), Index + 1, _, _, _).
hazard_met(Index, Who, Type, Dice) :-
    hazard_on(move(Serial, Who, Gait, Feet), Index), route(move(Serial, Who, Gait, Feet), Index, (X, Y, Height), _, _),
    space(Who, Space), Squares = #max { Any : Any = (1; Space) }, East = 0..Squares - 1, North = 0..Squares - 1,
    terrain_damage((X + East, Y + North), Type, Dice), not is_in_mid_leap(Index),
    Height <= #sum { Top : ground((X + East, Y + North), Top) }.
pauses_at(Index) :- happens(travels(_)), hazard_met(Index, _, _, _).

marks(damage_dice(terrain_harm(Step), Type, Number, Faces, Flat)) :-
    happens(entered(_, _)), step_number(Step), hazard_met(_, _, Type, _),
    (Number, Faces, Flat) = #max { Dice : hazard_met(_, _, Type, Dice) }.
tells(10, enters_hazard(Who, Square)) :- happens(entered(_, _)), hazard_met(_, Who, _, _), at(Who, Square).
then(10, plain_roll(terrain_harm(Step)); 20, deals(terrain_harm(Step), Who, full)) :-
    happens(entered(_, _)), hazard_met(_, Who, _, _), step_number(Step).
