% The spells that a campaign creature has learned from casters that it defeated.
%
% Reads    learned(Spell, Teacher), learner(Caster), casts(Caster, Rank), tradition(Caster, Tradition)
%          knows(Caster, Spell), spell_rank(Spell, Rank), caster_name(Caster, Name)
% Derives  problem(Code, Subject, Found, Expected)

#defined learned/2.
#defined casts/2.
#defined tradition/2.
#defined knows/2.
#defined spell_rank/2.

involved(Spell, (Teacher; Learner)) :- learned(Spell, Teacher), learner(Learner).
problem("not-a-caster", Spell, Name, 0) :- involved(Spell, Caster), caster_name(Caster, Name), not casts(Caster, _).
problem("other-tradition", Spell, Theirs, Own) :-
    learned(Spell, Teacher), learner(Learner), tradition(Teacher, Theirs), tradition(Learner, Own), Theirs != Own.
problem("spell-not-known", Spell, Name, 0) :-
    learned(Spell, Teacher), casts(Teacher, _), caster_name(Teacher, Name), not knows(Teacher, Spell).
problem("spell-too-high", Spell, Rank, Own) :-
    learned(Spell, _), spell_rank(Spell, Rank), learner(Learner), casts(Learner, Own), Rank > Own.
