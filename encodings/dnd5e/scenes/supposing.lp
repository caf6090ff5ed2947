% Supposing: the GM states a relation, or withdraws what was stated.
%
% Reads    happens(supposes(Name, First, Second, Value))      Value may be `unknown`
% Derives  the state supposed(Name, First, Second, Value)

sets(supposed(Name, First, Second), Value) :- happens(supposes(Name, First, Second, Value)), Value != unknown.
ends(supposed(Name, First, Second)) :- happens(supposes(Name, First, Second, unknown)).
ends(supposed("distance", Second, First)) :- happens(supposes("distance", First, Second, _)).
then(10, surroundings_settle) :- happens(supposes("distance", _, _, _)).
