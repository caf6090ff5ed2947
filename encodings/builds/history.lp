% History: when each increase was spent. Where the file keeps only final ranks, the solver looks for a legal way.
%
% Reads    ladder(Name, Final), trained_at(Name, Level)
%          recorded(Name), raised(Name, Level)         given, if the file says when
%          free(Name)                                  prose may raise it as fast as increases could
%          increase(Level), ceiling(Level, Step), last_level(Level), trainings(Count)
%          gain(Holding, Name, Amount, Level, Condition)
%          viewpoint(Viewpoint, Level)
%          outcome(Feat, Place, Verdict)
% Derives  has(Name, Amount, Viewpoint), may_have(Name, Amount, Viewpoint)
%          raised(Name, Level)
%          climbed(Name, Step, Level)
%          fault(Code, Name, Level, Number)

#defined ladder/2.
#defined trained_at/2.
#defined recorded/1.
#defined free/1.
#defined increase/1.
#defined ceiling/2.
#defined trainings/1.

level(1..Last) :- last_level(Last).

{ raised(Name, Level) : ladder(Name, Final), Final > 1, not recorded(Name) } 1 :- increase(Level), level(Level).

% What a ladder has without this level's increase. A gain and an increase of one level can come in either order.
{ comes_after(Holding, Name, Level) } :- raised(Name, Level), gain(Holding, Name, Amount, Level, _).
floor(Name, 0, Level) :- ladder(Name, Final), level(Level).
floor(Name, 1..Amount, Level) :-
    ladder(Name, Final), gain(Holding, Name, Amount, Since, _), level(Level), Since <= Level,
    not comes_after(Holding, Name, Level).
floor(Name, 1, Level) :- trained_at(Name, Level), level(Level).
floor(Name, Step, Level + 1) :- stands(Name, Step, Level), level(Level + 1).

climbed(Name, Step + 1, Level) :-
    raised(Name, Level), floor(Name, Step, Level), not floor(Name, Step + 1, Level),
    ladder(Name, Final), Step < Final, ceiling(Level, Ceiling), Step < Ceiling.
stands(Name, Step, Level) :- floor(Name, Step, Level).
stands(Name, Step, Level) :- climbed(Name, Step, Level).
stands(Name, 1..Amount, Level) :- comes_after(Holding, Name, Level), gain(Holding, Name, Amount, Since, _), Since <= Level.

:- raised(Name, Level), not recorded(Name), not climbed(Name, _, Level).

has(Name, 1, Viewpoint) :- trained_at(Name, Since), viewpoint(Viewpoint, Level), Since <= Level.
has(Name, Step, Viewpoint) :- climbed(Name, Step, Since), viewpoint(Viewpoint, Level), Since <= Level.

%% What no history explains

unexplained(Name, Step) :- ladder(Name, Final), Step = 1..Final, last_level(Last), not stands(Name, Step, Last).

% The file does have the rank, so the fault is the rank's, and the feats that need it are only in doubt.
may_have(Name, Step, Viewpoint) :-
    unexplained(Name, Step), viewpoint(Viewpoint, Level), ceiling(Level, Ceiling), Step <= Ceiling.
has(Name, Step, Viewpoint) :-
    unexplained(Name, Step), free(Name), viewpoint(Viewpoint, Level), ceiling(Level, Ceiling), Step <= Ceiling.
has(Name, Final, Viewpoint) :- ladder(Name, Final), last_level(Last), viewpoint(Viewpoint, Level), Level > Last.

over_ceiling(Name) :- unexplained(Name, Step), last_level(Last), ceiling(Last, Ceiling), Step > Ceiling.
fault("rank-cap", Name, Last, Final) :- over_ceiling(Name), ladder(Name, Final), last_level(Last).
fault("too-many-increases", Name, Last, Final) :-
    unexplained(Name, _), not over_ceiling(Name), not free(Name), not early(Name, _, _), ladder(Name, Final), last_level(Last).

early(Name, Level, Step + 1) :-
    raised(Name, Level), recorded(Name), floor(Name, Step, Level), not floor(Name, Step + 1, Level),
    ceiling(Level, Ceiling), Step >= Ceiling.
fault("rank-cap", Name, Level, Step) :- early(Name, Level, Step).
fault("no-such-increase", Name, Level, 0) :- raised(Name, Level), level(Level), not increase(Level).
fault("no-such-increase", Name, Level, 1) :- raised(Name, Level), raised(Other, Level), Other < Name, level(Level).

% An increase can also start a ladder, so the two kinds of choice are counted together.
started_by_choice(Name) :- trained_at(Name, Level), not free(Name), not gain(_, Name, _, _, _).
% A second source of training in one skill frees a choice of another.
spare_source(Holding, Name) :-
    ladder(Name, Final), gain(Holding, Name, _, _, _), gain(Earlier, Name, _, _, _), Earlier < Holding.
due(Count + Increases) :- trainings(Count), Increases = #count { Level : increase(Level), level(Level) }.
spent(Count) :- Count = #count { Name : started_by_choice(Name); Name, Level : raised(Name, Level) }.
spare(Count) :- Count = #count { Holding, Name : spare_source(Holding, Name) }.
fault("unspent-skills", "", Last, Due - Spent) :- due(Due), spent(Spent), Spent < Due, last_level(Last).
fault("extra-training", "", Last, Spent - Due - Spare) :-
    due(Due), spent(Spent), spare(Spare), Spent > Due + Spare, last_level(Last).

#minimize {
    1@4, Name, Step : unexplained(Name, Step), not free(Name);
    1@4, Name, Level, early : early(Name, Level, Step);
    1@3, Feat, Place : outcome(Feat, Place, "unmet");
    1@2, Feat, Place : outcome(Feat, Place, "ask");
    1@1, Name, Level : raised(Name, Level);
    1@0, Holding, Name, Level : comes_after(Holding, Name, Level)
}.

#show climbed/3.
#show fault/4.
