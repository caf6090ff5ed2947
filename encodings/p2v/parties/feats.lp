% A campaign creature's feats, each as of the level at which it was taken.
%
% Reads    took(Choice, Feat, Level), chose(Choice, Skill), gained(Level), advances(Level, Stat), level(Level)
%          feat_level(Feat, Level), needs(Feat, Kind, Name), chooses(Feat), trains(Feat),
%          raises(Feat, Stat, From, Amount)
%          has_skill(Skill), first_skill(Skill), origin(Kind), mentions(Word)
% Derives  problem(Code, Subject, Found, Expected), feat_bonus(Stat, Cause, Amount)

#defined took/3.
#defined chose/2.
#defined has_skill/1.
#defined first_skill/1.
#defined mentions/1.

feat_slot(Level) :- gained(Level), advances(Level, "feat").
problem("unspent-feat", Level, 0, 0) :- feat_slot(Level), not took(_, _, Level).
problem("no-feat-slot", feat(Choice), Level, 0) :- took(Choice, _, Level), not feat_slot(Level).
problem("feat-slot-taken", feat(Choice), Level, 0) :- took(Choice, _, Level), took(Other, _, Level), Other < Choice.
problem("feat-too-early", feat(Choice), Level, Least) :-
    took(Choice, Feat, Level), feat_level(Feat, Least), Level < Least.

same_again(Choice, Other) :- took(Choice, Feat, _), took(Other, Feat, _), not chooses(Feat).
same_again(Choice, Other) :- took(Choice, Feat, _), took(Other, Feat, _), chose(Choice, Skill), chose(Other, Skill).
problem("feat-repeated", feat(Choice), 0, 0) :-
    same_again(Choice, Other), took(Choice, _, Level), took(Other, _, Earlier), (Earlier, Other) < (Level, Choice).
problem("no-skill-chosen", feat(Choice), 0, 0) :- took(Choice, Feat, _), chooses(Feat), not chose(Choice, _).

training(Choice, Skill, Level) :- took(Choice, Feat, Level), trains(Feat), chose(Choice, Skill).
% Without a first card, it began with whatever no feat gave it.
began_with(Skill) :- first_skill(Skill).
began_with(Skill) :- origin("class"), has_skill(Skill), not training(_, Skill, _).
trained_for(Choice, Skill) :- took(Choice, _, _), began_with(Skill).
trained_for(Choice, Skill) :- took(Choice, _, Level), training(_, Skill, Earlier), Earlier < Level.
problem("already-trained", feat(Choice), Skill, 0) :- training(Choice, Skill, _), began_with(Skill).
problem("skill-not-on-card", feat(Choice), Skill, 0) :- training(Choice, Skill, _), not has_skill(Skill).

problem("untrained", feat(Choice), Level, Skill) :-
    took(Choice, Feat, Level), needs(Feat, "trained", Skill), not trained_for(Choice, Skill).
problem("lacks-feature", feat(Choice), 0, Word) :-
    took(Choice, Feat, _), needs(Feat, "feature", Word), not mentions(Word).
problem("feat-in-doubt", feat(Choice), 0, Word) :-
    took(Choice, Feat, _), needs(Feat, "carries", Word), not mentions(Word).

feat_bonus(Stat, (Feat, From), Amount) :- took(_, Feat, _), raises(Feat, Stat, From, Amount), level(Now), From <= Now.
