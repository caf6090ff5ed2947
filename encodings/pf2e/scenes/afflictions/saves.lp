% Saves against an affliction: the check itself, and how the one at the end of an interval moves the stage.
%
% Reads    happens(saves_against_affliction(Who, Outcome)), affliction_save_is(Outcome, Fact)
%          affliction(Who, Name, Fact), affliction_stage(Who, Name, Stage)
% Derives  affliction_save_due(Who, Name)     its interval ran out in this turn
%          affliction_yields(Who, Name)       the last save against a virulent affliction was a first success

#include "../../../../kb/pf2e/scenes/afflictions.lp".

then(1, check(Who, Save, dc(Difficulty), Outcome)) :-
    happens(saves_against_affliction(Who, Outcome)),
    affliction_save_is(Outcome, save(Save)), affliction_save_is(Outcome, dc(Difficulty)).
marks(effect_save_trait(Outcome, Trait)) :-
    happens(saves_against_affliction(_, Outcome)), affliction_save_is(Outcome, trait(Trait)).
marks(effect_save_level(Outcome, Level)) :-
    happens(saves_against_affliction(_, Outcome)), affliction_save_is(Outcome, level(Level)).

%%% When it is due: after persistent damage at the end of a turn, or else at once

interval_over(Who, Name) :- happens(expires(interval_of(Who, Name))).
marks(afflictions_wait_for(Who)) :- happens(turn_ends(Who)), affliction_stage(Who, _, _).
starts(affliction_save_due(Who, Name)) :- happens(expires(_)), interval_over(Who, Name), afflictions_wait_for(Who).
then(1, fights_affliction(Who, Name)) :- happens(expires(_)), interval_over(Who, Name), not afflictions_wait_for(Who).
then(30, due_affliction_saves(Who)) :- happens(turn_ends(Who)), affliction_stage(Who, _, _).
then(1, fights_affliction(Who, Name)) :- happens(due_affliction_saves(Who)), affliction_save_due(Who, Name).

ends(affliction_save_due(Who, Name)) :- happens(fights_affliction(Who, Name)).
marks(affliction_save_is(stage_save(Who, Name, Step), Fact)) :-
    happens(fights_affliction(Who, Name)), affliction(Who, Name, Fact), step_number(Step).
tells(1, interval_is_over(Who, Name, Stage)) :-
    happens(fights_affliction(Who, Name)), affliction_stage(Who, Name, Stage), not dead(Who).
then(1, saves_against_affliction(Who, stage_save(Who, Name, Step))) :-
    happens(fights_affliction(Who, Name)), affliction_stage(Who, Name, _), not dead(Who), step_number(Step).

%%% What it does

save_would_shift(Stages) :-
    happens(stage_save(Who, Name, Step)), degree(stage_save(Who, Name, Step), Degree), stages_on_save(Degree, Stages).
virulence_resists :-
    happens(stage_save(Who, Name, _)), affliction(Who, Name, trait("virulent")), save_would_shift(Stages), Stages < 0.
first_of_two_successes :-
    happens(stage_save(Who, Name, _)), virulence_resists, save_would_shift(-1), not affliction_yields(Who, Name).

save_shifts(Stages) :- happens(stage_save(_, _, _)), save_would_shift(Stages), not virulence_resists.
save_shifts(-1) :- happens(stage_save(_, _, _)), virulence_resists, not first_of_two_successes.
save_shifts(0) :- happens(stage_save(_, _, _)), first_of_two_successes.

starts(affliction_yields(Who, Name)) :- happens(stage_save(Who, Name, _)), first_of_two_successes.
ends(affliction_yields(Who, Name)) :- happens(stage_save(Who, Name, _)), not first_of_two_successes.
tells(1, virulence_holds(Name)) :- happens(stage_save(_, Name, _)), first_of_two_successes.
then(1, reaches_stage(Who, Name, Stage + Stages)) :-
    happens(stage_save(Who, Name, _)), affliction_stage(Who, Name, Stage), save_shifts(Stages).
