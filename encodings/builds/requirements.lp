% Requirements: which are met, from each viewpoint. A viewpoint is a character at one moment.
%
% Reads    at_least(Requirement, Name, Amount)
%          group(Requirement, Needed), member(Requirement, Part)
%          asks(Requirement, Viewpoint)
%          has(Name, Amount, Viewpoint)
% Derives  asks(Requirement, Viewpoint)
%          met(Requirement, Viewpoint)
%
% What a lack and a story come to depends on the question, so each question says that itself.

#defined at_least/3.
#defined group/2.
#defined member/2.

asks(Part, Viewpoint) :- asks(Requirement, Viewpoint), member(Requirement, Part).

met(Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), at_least(Requirement, Name, Amount), has(Name, Held, Viewpoint), Held >= Amount.

met(Requirement, Viewpoint) :-
    asks(Requirement, Viewpoint), group(Requirement, Needed),
    #count { Part : member(Requirement, Part), met(Part, Viewpoint) } >= Needed.
