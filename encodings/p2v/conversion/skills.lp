% Skills. A card adds a save to a skill check, less 5 if untrained, so a skill is trained if that comes nearer.
%
% Reads    skill(Skill, Source, Total), skill_save(Skill, Save), defense(Stat, Source, Total)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined skill/3.

near_its_save(Skill) :- skill(Skill, _, Total), skill_save(Skill, Save), defense(Save, _, Bonus), Total >= Bonus - 2.
ruling(skill(Skill), "trained", trained) :- near_its_save(Skill).
ruling(skill(Skill), "untrained", untrained) :- skill(Skill, _, _), not near_its_save(Skill).
rests_on(skill(Skill), (source(Source); source(Other))) :-
    skill(Skill, Source, _), skill_save(Skill, Save), defense(Save, Other, _).
