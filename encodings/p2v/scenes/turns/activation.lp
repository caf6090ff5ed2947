% Who goes first, and how the sides take turns to activate. Without an initiative event, any order is legal.
%
% Reads    happens(initiative), named_first(Side)
%          seat(Side, Number)                      the order around the table
%          side(Who, Side), has_gone(Who), commander(Minion, Commander), dead(Who), setting(Name, Value)
%          has_own_order                           a mode of play judges the order in place of these rules
% Derives  the state first_player(Side), side_to_act(Side), last_side(Side)
%          the hook round_ends(Number)

% ---- Who goes first. Sides that tie for the best roll go again.

breaks(first_player_is_known) :- happens(initiative), first_player(_).
breaks(first_player_too_late) :- happens(initiative), has_gone(_).
breaks(activates_for_no_side(Who)) :- happens(initiative), creature(Who), not side(Who, _).
then(10, goes_first(Side)) :- happens(initiative), named_first(Side).
marks(contends_to_start(1, Side)) :- happens(initiative), seat(Side, _).
then(10, rolls_to_start(1)) :- happens(initiative), not named_first(_).

rolls(dice(to_start(Seat), 1, 6)) :- happens(rolls_to_start(Try)), contends_to_start(Try, Side), seat(Side, Seat).
starting_roll(Side, Roll) :- happens(rolls_to_start(_)), seat(Side, Seat), answer(dice(to_start(Seat), 1, 6), Roll).
best_starter(Side) :- happens(rolls_to_start(_)), starting_roll(Side, Roll), Roll >= Other : starting_roll(_, Other).
starters_tie :- happens(rolls_to_start(_)), best_starter(One), best_starter(Other), One != Other.
tells(Seat, side_rolls(Side, Roll)) :- happens(rolls_to_start(_)), starting_roll(Side, Roll), seat(Side, Seat).
marks(contends_to_start(Try + 1, Side)) :- happens(rolls_to_start(Try)), best_starter(Side).
then(10, rolls_to_start(Try + 1)) :- happens(rolls_to_start(Try)), starters_tie.
then(10, goes_first(Side)) :- happens(rolls_to_start(_)), best_starter(Side), not starters_tie.

sets(first_player, Side; side_to_act, Side) :- happens(goes_first(Side)).
tells(0, side_goes_first(Side)) :- happens(goes_first(Side)).

% ---- Alternating. A side with nobody left to activate is skipped.

is_led(Minion) :- commander(Minion, Commander), not dead(Commander).
yet_to_activate(Who) :- creature(Who), not has_gone(Who), not dead(Who), not is_led(Who).
order_is_judged :- first_player(_), not has_own_order.
seats_taken(Count) :- Count = #count { Side : seat(Side, _) }.

side_in_line(Side, (Seat - Start + Count) \ Count) :-
    happens(takes_turn(_)), side_to_act(Due), seat(Due, Start), seats_taken(Count), seat(Side, Seat),
    side(Who, Side), yet_to_activate(Who).
breaks(other_side_activates(Due, Who)) :-
    happens(takes_turn(Who)), order_is_judged, not side(Who, Due), side_in_line(Due, Wait),
    Wait <= Longer : side_in_line(_, Longer).
breaks(already_activated(Who, Other)) :-
    happens(opens_turn(Who)), order_is_judged, has_gone(Who), yet_to_activate(Other),
    Other <= Another : yet_to_activate(Another).
breaks(eliminated_take_no_turns(Who)) :- happens(turn(Who)), dead(Who).
breaks(acts_with_commander(Who, Commander)) :- happens(opens_turn(Who)), commander(Who, Commander), is_led(Who).

seat_to_the_left(Side, Next) :- seat(Side, Seat), seats_taken(Count), seat(Next, (Seat + 1) \ Count).
sets(side_to_act, Next) :- happens(takes_turn(Who)), first_player(_), side(Who, Side), seat_to_the_left(Side, Next).
sets(last_side, Side) :- happens(takes_turn(Who)), side(Who, Side).

% ---- Rounds

then(10, round_ends(Number)) :- happens(round_ends), round(Number).

next_first_player(Next, "rotate") :-
    happens(round_starts(Number)), Number > 1, order_is_judged, setting("first-player", "rotate"),
    first_player(Side), seat_to_the_left(Side, Next).
next_first_player(Side, "last-to-act") :-
    happens(round_starts(Number)), Number > 1, order_is_judged, setting("first-player", "last-to-act"),
    last_side(Side).
sets(first_player, Side; side_to_act, Side) :- happens(round_starts(_)), next_first_player(Side, _).
tells(1, side_starts_round(Side, Reading)) :- happens(round_starts(_)), next_first_player(Side, Reading).
