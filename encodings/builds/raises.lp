% Raises: skill increases, training and boosts, each of which takes a quantity one step up.
%
% Reads    batch(Batch, Level, Size, Ceiling), follows(Batch, Earlier), together(Batch, Other)
%          may_raise(Batch, Name, Condition)
%          ahead(Level), relaxed(Rule)
%          gives(Name, Amount, Level), has(Name, Amount, Level), met(Requirement, Level)
% Derives  raises(Batch, Name)
%          asks(Requirement, Level), has(Name, Amount, Level)
%          reaches(Batch, Name, Step)

#defined batch/4.
#defined follows/2.
#defined together/2.
#defined may_raise/3.

asks(Condition, Level) :- may_raise(Batch, Name, Condition), batch(Batch, Level, Size, Ceiling), ahead(Level).
{ raises(Batch, Name) } :-
    may_raise(Batch, Name, Condition), batch(Batch, Level, Size, Ceiling), ahead(Level), met(Condition, Level).
:- batch(Batch, Level, Size, Ceiling), #count { Name : raises(Batch, Name) } > Size, not relaxed(size(Batch)).
:- together(Batch, Other), raises(Batch, Name), raises(Other, Name).

% The batches of one level come one after another, and after that level's gains.
enters(Batch, Name, Step) :- batch(Batch, Level, _, _), ahead(Level), may_raise(_, Name, _), has(Name, Step, Level - 1).
enters(Batch, Name, Step) :- batch(Batch, Level, _, _), ahead(Level), may_raise(_, Name, _), gives(Name, Step, Level).
enters(Batch, Name, Step) :- follows(Batch, Earlier), enters(Earlier, Name, Step).
enters(Batch, Name, Step) :- follows(Batch, Earlier), lifted(Earlier, Name, Step).

lifted(Batch, Name, Step + 1) :-
    raises(Batch, Name), enters(Batch, Name, Step), batch(Batch, Level, Size, Ceiling), Step < Ceiling.
has(Name, Step, Level) :- lifted(Batch, Name, Step), batch(Batch, Level, Size, Ceiling).

% A raise starts from the highest step, and has to be within the ceiling.
reaches(Batch, Name, Step) :- lifted(Batch, Name, Step), Higher < Step : enters(Batch, Name, Higher).
:- raises(Batch, Name), not reaches(Batch, Name, _).

#show reaches/3.
