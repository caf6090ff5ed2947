% Attainment: which feats a character can come by, from each viewpoint. A viewpoint bars some feats, as a level does.
%
% Reads    question(Course, Viewpoint)
%          course(Course, Level, Need)
%          no_need(Need), both_needs(Need, First, Second), any_need(Need, Part), needs_course(Need, Course)
%          brought_by(Course, Giver)
%          kept_to(Course, Class), gateway(Course)
% Derives  attained(Course, Viewpoint)
%
% The viewpoints are `anyone`, `by_level(Level)`, `of_class(Class)` and `ungated`, which has passed no gateway.
% The recursion is positive, so feats that only lead to each other are never attained.

#defined question/2.
#defined course/3.
#defined no_need/1.
#defined both_needs/3.
#defined any_need/2.
#defined needs_course/2.
#defined brought_by/2.
#defined kept_to/2.
#defined gateway/1.

% What a question depends on

sought(Course, Viewpoint) :- question(Course, Viewpoint).
sought(Course, Viewpoint) :- need_sought(Need, Viewpoint), needs_course(Need, Course).
sought(Giver, Viewpoint) :- sought(Course, Viewpoint), brought_by(Course, Giver).

need_sought(Need, Viewpoint) :- sought(Course, Viewpoint), course(Course, _, Need).
need_sought(First, Viewpoint) :- need_sought(Need, Viewpoint), both_needs(Need, First, _).
need_sought(Second, Viewpoint) :- need_sought(Need, Viewpoint), both_needs(Need, _, Second).
need_sought(Part, Viewpoint) :- need_sought(Need, Viewpoint), any_need(Need, Part).

% What a viewpoint cannot choose

barred_course(Course, by_level(Limit)) :- sought(Course, by_level(Limit)), course(Course, Level, _), Level > Limit.
barred_course(Course, of_class(Class)) :- sought(Course, of_class(Class)), kept_to(Course, _), not kept_to(Course, Class).
barred_course(Course, ungated) :- sought(Course, ungated), gateway(Course).

% What it can come by

attained(Course, Viewpoint) :-
    need_met(Need, Viewpoint), course(Course, _, Need), sought(Course, Viewpoint), not barred_course(Course, Viewpoint).

% A grant ignores prerequisites. It is no way round a gateway, since a class may hand one out.
attained(Course, Viewpoint) :-
    attained(Giver, Viewpoint), brought_by(Course, Giver), sought(Course, Viewpoint), Viewpoint != ungated.

need_met(Need, Viewpoint) :- need_sought(Need, Viewpoint), no_need(Need).
need_met(Need, Viewpoint) :- attained(Course, Viewpoint), needs_course(Need, Course), need_sought(Need, Viewpoint).
need_met(Need, Viewpoint) :- need_met(Part, Viewpoint), any_need(Need, Part), need_sought(Need, Viewpoint).
need_met(Need, Viewpoint) :-
    need_met(First, Viewpoint), both_needs(Need, First, Second), need_met(Second, Viewpoint), need_sought(Need, Viewpoint).

#show attained/2.
