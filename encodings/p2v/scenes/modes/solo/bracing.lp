% The resistance that a gambit gives until the end of the round.
%
% Reads    happens(braces(Who, Roll)), gambit_resists(Who, Roll, Type, Dice)
%          happens(round_ends)
% Derives  the state resists_this_round(Who, Type, Dice), which damage counts beside the card's own

sets(resists_this_round(Who, Type), Dice) :- happens(braces(Who, Roll)), gambit_resists(Who, Roll, Type, Dice).
tells(0, gambit_gives_resistance(Who, Type, Dice)) :- happens(braces(Who, Roll)), gambit_resists(Who, Roll, Type, Dice).
ends(resists_this_round(Who, Type)) :- happens(round_ends), resists_this_round(Who, Type, _).
