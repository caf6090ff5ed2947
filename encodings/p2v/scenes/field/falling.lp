% Falling, and coming down to the ground beneath.
%
% Reads    happens(falls(Who, Squares))    it is already at the bottom
%          happens(comes_down(Who))        it may be above the ground, and falls if so
%          fall_harm(Squares, Amount)
% Derives  marks(has_fallen(Who)), the state elevation(Who, Squares)

#include "../../../scenes/grid/spaces.lp".
#include "../../../../kb/p2v/scenes/field.lp".

ground_beneath(Floor, Height) :-
    happens(comes_down(Who)), at(Who, _), Height = #sum { Each : elevation(Who, Each) },
    Floor = #max { Each : occupies(Who, Square), ground(Square, Each); 0 : occupies(Who, Square),
        not ground(Square, _) }.
sets(elevation(Who), Floor) :- happens(comes_down(Who)), ground_beneath(Floor, _).
sets(elevation(Rider), Floor; at(Rider), Square) :-
    happens(comes_down(Who)), ground_beneath(Floor, _), rides(Rider, Who), at(Who, Square).
then(10, falls(Who, Height - Floor)) :- happens(comes_down(Who)), ground_beneath(Floor, Height), Height - Floor > 1.
then(20, arrives(Who)) :- happens(comes_down(Who)), ground_beneath(Floor, Height), Floor != Height.

is_caught_by("flight") :- happens(falls(Who, _)), mode(Who, "flight").
% The face of the drop is solid, so Wall Climb catches it.
is_caught_by("wall-climb") :-
    happens(falls(Who, Squares)), mode(Who, "wall-climb"), Height = #sum { Each : elevation(Who, Each) },
    occupies(Who, (X, Y)), Beside = (X - 1..X + 1, Y - 1..Y + 1),
    Height + Squares <= #sum { Each : ground(Beside, Each) }.
is_caught_by("wall-climb") :-
    happens(falls(Who, _)), mode(Who, "wall-climb"), occupies(Who, (X, Y)), wall((X - 1..X + 1, Y - 1..Y + 1)).
tells(0, does_not_fall(Who, Mode)) :- happens(falls(Who, _)), is_caught_by(Mode).

plummets(Who, Squares / Each * Amount) :- happens(falls(Who, Squares)), not is_caught_by(_), fall_harm(Each, Amount).
tells(0, falls_by(Who, Squares)) :- happens(falls(Who, Squares)), plummets(_, _).
marks(has_fallen(Who)) :- happens(falls(Who, _)), plummets(_, _).
then(10, harms(Who, Amount, "bludgeoning"); 20, hits_bottom(Who, Points)) :-
    happens(falls(Who, _)), plummets(_, Amount), Amount > 0,
    Points = #sum { Each, own : hp(Who, Each); Each, temporary : temp_hp(Who, Each) }.
then(10, gains(Who, "prone", 0, nobody, forever)) :-
    happens(hits_bottom(Who, Before)), not condition(Who, "prone", _), not dead(Who),
    Before > #sum { Each, own : hp(Who, Each); Each, temporary : temp_hp(Who, Each) }.
