% Staying up: a flier must Fly, and a swimmer must Swim, each turn (Player Core, pp. 419, 437).
%
% Reads    happens(travels(Move)), happens(turn_ends(Who)), happens(gained(Who, Slug)), happens(dies(Who))
%          aloft(Who, Support), surroundings(Who, Kind), water_beneath(Who, Feet)
% Derives  the state keeps_up(Who), and marks(came_by(Who, Gait)) for surroundings.lp

starts(keeps_up(Who)) :- happens(travels(move(_, Who, (fly; swim), _))), in_encounter.
marks(came_by(Who, Gait)) :- happens(travels(move(_, Who, Gait, _))).

% A mount has no turn but its rider's.
turn_counts_for(Who) :- happens(turn_ends(Who)), not rides(Who, _), not rides(_, Who).
turn_counts_for(Mount) :- happens(turn_ends(Who)), rides(Who, Mount).
ends(keeps_up(Who)) :- happens(turn_ends(_)), turn_counts_for(Who).

tells(30, stops_flying(Who)) :- happens(turn_ends(_)), turn_counts_for(Who), aloft(Who, flying), not keeps_up(Who).
then(30, plummets(Who)) :- happens(turn_ends(_)), turn_counts_for(Who), aloft(Who, flying), not keeps_up(Who).

sinks_by(Who, Feet) :-
    happens(turn_ends(_)), turn_counts_for(Who), water_beneath(Who, Depth), not keeps_up(Who),
    not speed(Who, "swim", _),
    Feet = #min { Any : Any = (10; Depth) }.
then(35, sinks(Who, Feet)) :- happens(turn_ends(_)), sinks_by(Who, Feet).
tells(10, sinks(Who, Feet)) :- happens(sinks(Who, Feet)).
sets(elevation(Who), Height - Feet) :- happens(sinks(Who, Feet)), elevation(Who, Height).
then(10, arrives(Who)) :- happens(sinks(Who, _)).

% What knocks a flier or a climber prone brings it down.
then(10, plummets(Who)) :- happens(gained(Who, ("prone"; "unconscious"))), aloft(Who, _).
then(90, plummets(Who)) :- happens(dies(Who)), aloft(Who, _).
