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

% The batches of one level come one after another, and may build on that level's gains.
enters(Batch, Name, Step) :- batch(Batch, Level, _, _), ahead(Level), may_raise(_, Name, _), has(Name, Step, Level - 1).
enters(Batch, Name, Step) :- batch(Batch, Level, _, _), ahead(Level), may_raise(_, Name, _), gives(Name, Step, Level).
enters(Batch, Name, Step) :- follows(Batch, Earlier), enters(Earlier, Name, Step).
enters(Batch, Name, Step) :- follows(Batch, Earlier), reaches(Earlier, Name, Step).

% A raise starts from one step only. Otherwise it could meet a feat's prerequisite, and then build on that feat's gain.
{ reaches(Batch, Name, Step + 1) } :-
    raises(Batch, Name), enters(Batch, Name, Step), batch(Batch, Level, Size, Ceiling), Step < Ceiling.
:- raises(Batch, Name), #count { Step : reaches(Batch, Name, Step) } != 1.
has(Name, Step, Level) :- reaches(Batch, Name, Step), batch(Batch, Level, Size, Ceiling).

% It never starts below what is there already.
:- reaches(Batch, Name, Step), batch(Batch, Level, Size, Ceiling), has(Name, Held, Level - 1), Held >= Step.
:- reaches(Batch, Name, Step), follows(Batch, Earlier), reaches(Earlier, Name, Held), Held >= Step.

#show reaches/3.
