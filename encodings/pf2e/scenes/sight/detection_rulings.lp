% The GM's word on how a creature is detected, and the question of how it is now.
%
% Reads    happens(Happening)
%          observer_named(Observer)        without any, every creature that is not on the target's side
%          ruling_basis(Basis)             word, which the creature's own actions undo, or lasting
% Derives  the state detection(Observer, Target, State) and detection_basis(Observer, Target, Basis)

sets(detection(Observer, Target), State; detection_basis(Observer, Target), Basis) :-
    happens(detection_is_ruled(Target, State)), State != "usual", ruled_observer(Observer), ruling_basis(Basis).
ends(detection(Observer, Target); detection_basis(Observer, Target)) :-
    happens(detection_is_ruled(Target, "usual")), ruled_observer(Observer).
then(50, is_looked_at(Observer, Target)) :- happens(detection_is_asked(Target)), ruled_observer(Observer).
then(50, detection_is_asked(Target)) :- happens(detection_is_ruled(Target, _)).
ruled_observer(Observer) :- ruled_about(_), observer_named(Observer).
ruled_about(Target) :- happens(detection_is_ruled(Target, _)).
ruled_about(Target) :- happens(detection_is_asked(Target)).
ruled_observer(Observer) :- ruled_about(Target), not observer_named(_), creature(Observer), Observer != Target,
    not side(Observer, Side) : side(Target, Side).
