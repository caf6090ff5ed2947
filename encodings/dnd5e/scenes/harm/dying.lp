% At 0 hit points a monster dies. A creature that makes death saves falls unconscious, and lives or dies by them.
%
% Reads    happens(drops(Who, Excess, Blow)), happens(hurt_while_down(Who, Amount, Blow)), happens(regains_hp(Who, Amount))
%          happens(dies(Who)), happens(destroyed(Who)), happens(revives(Who)), happens(is_stabilized(Who)), happens(passes(Seconds))
%          makes_death_saves(Who), spares(Who), is_melee_blow(Blow), roll_face(Roll, Face), roll_result(Roll, Result)
% Derives  the state dead(Who), is_dying(Who), death_saves(Who, Result, Count)

#include "../../../../kb/dnd5e/scenes/combat.lp".

% ---- Dropping. A feature may have given it hit points since the blow.

is_at_zero(Who) :- happens(drops(Who, _, _)), hp(Who, 0), not dead(Who).
is_spared(Who) :- is_at_zero(Who), happens(drops(Who, _, Blow)), spares(Who), is_melee_blow(Blow), creature(Who).
overwhelmed(Who, Excess, Most) :- is_at_zero(Who), happens(drops(Who, Excess, _)), max_hp(Who, Most), Excess >= Most.
clings_on(Who) :- is_at_zero(Who), makes_death_saves(Who), not overwhelmed(Who, _, _), not is_spared(Who).

tells(0, massive_damage(Who, Excess, Most)) :- overwhelmed(Who, Excess, Most), makes_death_saves(Who), not is_spared(Who).
tells(0, is_knocked_out(Who)) :- is_spared(Who).
then(10, dies(Who)) :- is_at_zero(Who), not clings_on(Who), not is_spared(Who).
then(10, assigns(Who, "UNCONSCIOUS", Number)) :- is_spared(Who), id(Who, Number).
then(10, assigns(Who, "UNCONSCIOUS", Number)) :- clings_on(Who), id(Who, Number).
starts(is_dying(Who)) :- clings_on(Who).

% ---- Death saves

hurt_down(Who, Amount, Critical) :- happens(hurt_while_down(Who, Amount, blow(_, _, Critical, _))), hp(Who, 0), not dead(Who).
hangs_on(Who) :- hurt_down(Who, Amount, _), makes_death_saves(Who), max_hp(Who, Most), Amount < Most.
then(10, dies(Who)) :- hurt_down(Who, _, _), not hangs_on(Who).
starts(is_dying(Who)) :- hangs_on(Who).
tallies(Who, failure, 1 + Critical) :- hangs_on(Who), hurt_down(Who, _, Critical).

then(35, death_save(Who)) :- happens(turn_starts(Who)), is_dying(Who).
death_roll(roll(Key, Who, "save", "")) :- happens(death_save(Who)), is_dying(Who), step_number(Key).
marks(roll_bonus(Roll, 0); roll_called(Roll, "a death save"); roll_against(Roll, dc(Goal))) :-
    death_roll(Roll), death_save_difficulty(Goal).
then(10, d20(Roll); 20, death_save_counts(Who, Roll)) :- death_roll(Roll), Roll = roll(_, Who, _, _).

then(10, regains_hp(Who, 1)) :- happens(death_save_counts(Who, Roll)), roll_face(Roll, 20).
tallies(Who, failure, 2) :- happens(death_save_counts(Who, Roll)), roll_face(Roll, 1).
tallies(Who, Result, 1) :- happens(death_save_counts(Who, Roll)), roll_face(Roll, 2..19), roll_result(Roll, Result).

tally(Who, Result, Before + More) :- tallies(Who, Result, More), Before = #sum { Count : death_saves(Who, Result, Count) }.
sets(death_saves(Who, Result), Count) :- tally(Who, Result, Count), Count < 3.
tells(1, death_saves_failed(Who, Count)) :- tally(Who, failure, Count).
tells(1, death_saves_passed(Who, Count)) :- tally(Who, success, Count).
then(10, dies(Who)) :- tally(Who, failure, Count), Count >= 3.
tells(2, is_stable(Who)) :- tally(Who, success, 3).
tells(2, is_stable(Who)) :- happens(is_stabilized(Who)).
stops_dying(Who) :- tally(Who, success, 3).
stops_dying(Who) :- happens(is_stabilized(Who)).
stops_dying(Who) :- happens(comes_round(Who)).
stops_dying(Who) :- happens(dies(Who)).
ends(is_dying(Who); death_saves(Who, (success; failure))) :- stops_dying(Who).

doubts(saves_not_rolled(Who)) :- happens(passes(_)), is_dying(Who).
doubts(may_wake(Who)) :- happens(passes(Seconds)), Seconds >= 3600, hp(Who, 0), creature(Who), not dead(Who), not is_dying(Who).

% ---- Healing

tells(0, cannot_regain_hp(Who)) :- happens(regains_hp(Who, _)), attribute(Who, "REGAINS_HP", 0).
then(10, heals(Who, Amount)) :- happens(regains_hp(Who, Amount)), not attribute(Who, "REGAINS_HP", 0).
then(10, comes_round(Who)) :- happens(healed(Who, Regained)), hp(Who, Regained).
then(10, lifts(Who, "UNCONSCIOUS", Number)) :- happens(comes_round(Who)), id(Who, Number).

% ---- Death

then(10, drops(Who, 0, 0)) :- happens(scene_opens), hp(Who, 0).
perishes(Who) :- happens(dies(Who)), not dead(Who).
perishes(Who) :- happens(destroyed(Who)), not dead(Who).
starts(dead(Who)) :- perishes(Who).
sets(hp(Who), 0) :- perishes(Who), hp(Who, _).
tells(0, has_died(Who)) :- happens(dies(Who)), perishes(Who), creature(Who).
tells(0, is_destroyed(Who)) :- happens(dies(Who)), perishes(Who), not creature(Who).
tells(0, is_destroyed(Who)) :- happens(destroyed(Who)), perishes(Who).
ends(is_dying(Who)) :- perishes(Who).
then(5, loses_concentration(Who)) :- perishes(Who), concentrating(Who, _).
ends(at(Who)) :- perishes(Who), attribute(Who, "LEAVES_CORPSE", 0).
ends(elevation(Who); attribute(Who, "FLYING")) :- perishes(Who).
ends(carried_by(Thing)) :- perishes(Who), carried_by(Thing, Who).
sets(at(Thing), Square) :- perishes(Who), carried_by(Thing, Who), at(Who, Square).
then(10, lifts(Held, "GRAPPLED", Source)) :- perishes(Who), id(Who, Source), afflicted(Held, "GRAPPLED", Source).
then(20, surroundings_settle) :- perishes(Who), attribute(Who, ("BRIGHT_LIGHT"; "DIM_LIGHT"), _).

ends(dead(Who)) :- happens(revives(Who)).
sets(hp(Who), 1) :- happens(revives(Who)), hp(Who, _).
tells(0, lives_again(Who)) :- happens(revives(Who)).
then(10, comes_round(Who)) :- happens(revives(Who)).
