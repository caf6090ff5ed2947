% However many squares it leaves, one move is one trigger for each creature (Player Core, p. 414).
%
% Reads    happens(acts(Who, Action, Cost, Outcome)), happens(move_is_over(Who)), triggered_by(Trigger), moving(Who)
% Derives  the state reacted_to(Reactor, Mover)

answers_move(Reactor, Mover) :- happens(acts(Reactor, _, _, _)), triggered_by(leaves_square(Mover, _)), moving(Mover).
answers_move(Reactor, Mover) :- happens(acts(Reactor, _, _, _)), triggered_by(uses_action(Mover, _)), moving(Mover).
starts(reacted_to(Reactor, Mover)) :- happens(acts(_, _, reaction, _)), answers_move(Reactor, Mover).
breaks(already_reacted(Reactor, Mover)) :-
    happens(acts(_, _, reaction, _)), answers_move(Reactor, Mover), reacted_to(Reactor, Mover).
ends(reacted_to(Reactor, Mover)) :- happens(move_is_over(Mover)), reacted_to(Reactor, Mover).
ends(moving(Who)) :- happens(move_is_over(Who)).
