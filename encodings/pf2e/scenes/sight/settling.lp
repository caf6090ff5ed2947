% Keeps the state of detection of a pair, and says what it has become. A library.
%
% Reads    becomes(Observer, Target, State, Basis)   Basis is as in perceiving.lp
%          is_exposed(Observer, Target)              nothing is kept any longer, so the senses alone decide
% Derives  the state detection(Observer, Target, State) and detection_basis(Observer, Target, Basis)

sets(detection(Observer, Target), State; detection_basis(Observer, Target), Basis) :-
    becomes(Observer, Target, State, Basis).
ends(detection(Observer, Target); detection_basis(Observer, Target)) :- is_exposed(Observer, Target).
