% The resistance that a gambit gives until the end of the round.
%
% Reads    happens(braces(Who, Roll)), gambit_resists(Who, Roll, Type, Dice)
%          happens(suffers(Who, Amount, Blow)), blow_type(Blow, Type), incoming(Blow, Amount)
% Derives  the state resists_this_round(Who, Type, Dice), incoming(Blow, Amount)

sets(resists_this_round(Who, Type), Dice) :- happens(braces(Who, Roll)), gambit_resists(Who, Roll, Type, Dice).
tells(0, gambit_gives_resistance(Who, Type, Dice)) :- happens(braces(Who, Roll)), gambit_resists(Who, Roll, Type, Dice).
ends(resists_this_round(Who, Type)) :- happens(round_ends), resists_this_round(Who, Type, _).

% Only the higher resistance counts, so it rolls the dice that it has over those of its card.
braced_dice(Dice) :- happens(suffers(Who, _, _)), resists_this_round(Who, "all", Dice).
braced_dice(Dice) :- happens(suffers(Who, _, Blow)), blow_type(Blow, Type), resists_this_round(Who, Type, Dice).
then(5, braces_against(Who, Blow, Most - Rolled, Weakness)) :-
    happens(suffers(Who, Amount, Blow)), braced_dice(Most), Most >= Other : braced_dice(Other);
    Rolled = #sum { Dice : answer(defended(Who, Amount, Blow), dice_to_roll(Dice)) }, Most > Rolled,
    Weakness = #max { 0; Extra : answer(defended(Who, Amount, Blow), defense("weak", _, Extra)) }.

asks(each_d6(Dice)) :- happens(braces_against(_, Blow, Dice, _)), incoming(Blow, _).
braced_off(5 * Count) :-
    happens(braces_against(_, _, _, _)), Count = #count { Place : answer(each_d6(_), die(Place, Face)), Face >= 4 }.
tells(0, resistance_rolled(Who, Faces, Less)) :-
    happens(braces_against(Who, _, _, _)), answer(each_d6(_), faces(Faces)), braced_off(Less).
% A weakness adds nothing to damage that is wholly resisted.
gets_through(Amount - Less) :-
    happens(braces_against(_, Blow, _, Weakness)), incoming(Blow, Amount), braced_off(Less), Amount - Weakness > Less.
sets(incoming(Blow), Left) :- happens(braces_against(_, Blow, _, _)), gets_through(Left).
ends(incoming(Blow)) :- happens(braces_against(_, Blow, _, _)), not gets_through(_).
