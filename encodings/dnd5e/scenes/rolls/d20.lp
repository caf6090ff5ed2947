% The d20: an attack roll, an ability check or a saving throw, as roll(Key, Who, Kind, Other).
%
% Reads    happens(d20(Roll)), with these marks, of which only one of the first two is needed:
%          roll_uses(Roll, Skill), roll_bonus(Roll, Bonus), roll_called(Roll, Name), roll_trait(Roll, Attribute, Value)
%          roll_against(Roll, Goal)        dc(Number), or armor for the Armor Class of Other
%          forced_success(Who, Label)
% Derives  the marks roll_total(Roll, Total), roll_result(Roll, Result); Result is success, failure or critical
%          the marks roll_face(Roll, Face), first_roll(Who, Roll)
%          weighing/1, needs_number/2, closing/1

#include "current_roll.lp".
#include "edges.lp".
#include "../numbers.lp".

% ---- Before the die

marks(first_roll(Who, Roll)) :- happens(d20(Roll)), Roll = roll(_, Who, _, _), stated_edge(Who, _), not first_roll(Who, _).

then(5, attack_is_weighed(Roll)) :- happens(d20(Roll)), Roll = roll(_, _, "attack", _).
then(10, occurs(attacks(Who, Other))) :- happens(d20(roll(_, Who, "attack", Other))).
then(10, occurs(checkagainst(Who, Other))) :- happens(d20(roll(_, Who, "check", Other))).
then(10, occurs(forcesave(Other, Who))) :- happens(d20(roll(_, Who, "save", Other))).
then(20, occurs(rolls(Who, 20))) :- happens(d20(roll(_, Who, _, _))).
then(30, die_falls(Roll)) :- happens(d20(Roll)).

weighing(Roll) :- happens(attack_is_weighed(Roll)).
weighing(Roll) :- happens(die_falls(Roll)).
edge_attribute(advantage, "ATTACK.ADVANTAGE"; disadvantage, "ATTACK.DISADVANTAGE").
sets(attribute(Who, Name), 1) :- weighing(roll(_, Who, "attack", _)), edge_attribute(Edge, Name), net_edge(Edge).
sets(attribute(Who, Name), 0) :- weighing(roll(_, Who, "attack", _)), edge_attribute(Edge, Name), not net_edge(Edge).

% ---- The bonus and the goal

falling(Roll, Who, Kind, Other) :- happens(die_falls(Roll)), Roll = roll(_, Who, Kind, Other).
listed_bonus(Bonus) :- falling(Roll, _, _, _), roll_bonus(Roll, Bonus).
listed_bonus(Bonus) :- falling(Roll, Who, "save", _), roll_uses(Roll, Ability), save_bonus(Who, Ability, Bonus).
bonus_attribute(Who, Name) :- falling(Roll, Who, _, _), roll_uses(Roll, Skill), attribute_of(Skill, Name), not listed_bonus(_).
needs_number(Who, Name) :- bonus_attribute(Who, Name).
own_bonus(Bonus) :- listed_bonus(Bonus).
own_bonus(Bonus) :- bonus_attribute(Who, Name), number(Who, Name, Bonus).
shelter(Who, Cover, Bonus) :- falling(Roll, Who, "save", _), roll_uses(Roll, "dex"), stated_cover(Who, Cover), cover_bonus(Cover, Bonus).
tells(0, cover_adds(Who, Cover, Bonus)) :- shelter(Who, Cover, Bonus), not doomed_by(_).
die_bonus(Bonus + More) :- own_bonus(Bonus), More = #sum { Each : shelter(_, _, Each) }.

needs_number(Other, "AC") :- falling(Roll, _, _, Other), roll_against(Roll, armor).
goal_number(Difficulty, difficulty_class(Difficulty)) :- falling(Roll, _, _, _), roll_against(Roll, dc(Difficulty)).
goal_number(Armor, armor_class(Other, Armor)) :-
    falling(Roll, _, _, Other), roll_against(Roll, armor), number(Other, "AC", Armor), not stated_cover(Other, _).
goal_number(Armor + Bonus, armor_with_cover(Other, Armor + Bonus, Cover)) :-
    falling(Roll, _, _, Other), roll_against(Roll, armor), number(Other, "AC", Armor), stated_cover(Other, Cover),
    cover_bonus(Cover, Bonus).

roll_name(Name) :- falling(Roll, _, _, _), roll_called(Roll, Name).
roll_name(check_of(Skill)) :- falling(Roll, _, "check", _), roll_uses(Roll, Skill), not roll_called(Roll, _).
roll_name(save_of(Ability)) :- falling(Roll, _, "save", _), roll_uses(Roll, Ability), not roll_called(Roll, _).

% ---- The die

doomed_by(has_condition(Who, Name)) :-
    falling(Roll, Who, "save", _), roll_uses(Roll, Ability), condition(Who, Name, _), fails_saves(Name, Ability).
doomed_by(Reason) :- falling(_, _, "check", _), too_dark(Reason).
doomed_by(has_condition(Who, Name)) :-
    falling(Roll, Who, "check", _), roll_trait(Roll, "ROLL.SENSE", Sense), condition(Who, Name, _), fails_sense(Name, Sense).
tells(1, fails_outright(Who, Called, Reason)) :- falling(_, Who, _, _), doomed_by(Reason), roll_name(Called).

rolls(dice(first, 1, 20)) :- falling(_, _, _, _), not doomed_by(_).
rolls(dice(second, 1, 20)) :- falling(_, _, _, _), not doomed_by(_), net_edge(_).
face_shown(Face) :- answer(dice(first, 1, 20), Face), falling(_, _, _, _), not net_edge(_).
both_faces(First, Second) :- falling(_, _, _, _), answer(dice(first, 1, 20), First), answer(dice(second, 1, 20), Second).
face_shown((First + Second + |First - Second|) / 2) :- both_faces(First, Second), net_edge(advantage).
face_shown((First + Second - |First - Second|) / 2) :- both_faces(First, Second), net_edge(disadvantage).
die_total(Face + Bonus) :- face_shown(Face), die_bonus(Bonus).
die_total(0) :- doomed_by(_).

tells(0, has_edge(Who, Edge, Reason)) :- falling(_, Who, _, _), edge_reason(Edge, Reason), not doomed_by(_).
tells(1, edges_cancel) :- falling(_, _, _, _), edge_reason(advantage, _), edge_reason(disadvantage, _), not doomed_by(_).
tells(1, takes_die(Who, First, Second, Face)) :- falling(_, Who, _, _), both_faces(First, Second), face_shown(Face).
doubts(sight_not_judged(Who, Other)) :- falling(_, _, _, _), sight_unknown(Who, Other).

% ---- The result

by_the_face(critical) :- falling(_, _, "attack", _), face_shown(20).
by_the_face(failure) :- falling(_, _, "attack", _), face_shown(1).
by_the_face(failure) :- doomed_by(_).
die_result(Result) :- by_the_face(Result).
die_result(success) :- die_total(Total), goal_number(Goal, _), Total >= Goal, not by_the_face(_).
die_result(failure) :- die_total(Total), goal_number(Goal, _), Total < Goal, not by_the_face(_).

verdict_words(Result) :- die_result(Result), not falling(_, _, "attack", _).
verdict_words(Words) :-
    die_result(Result), falling(_, _, "attack", _),
    (Result, Words) = ((success, a_hit); (failure, a_miss); (critical, a_critical_hit)).
roll_line(rolled_against(Who, Called, Face, Bonus, Face + Bonus, Goal, Words)) :-
    falling(_, Who, _, _), roll_name(Called), face_shown(Face), die_bonus(Bonus), goal_number(_, Goal), verdict_words(Words).
roll_line(rolled(Who, Called, Face, Bonus, Face + Bonus)) :-
    falling(Roll, Who, _, _), roll_name(Called), face_shown(Face), die_bonus(Bonus), not roll_against(Roll, _).
tells(2, Line) :- roll_line(Line).
cites(Line, attribute(Each, Name)) :- roll_line(Line), needs_number(Each, Name), answered(attribute(Each, Name)).

marks(roll_total(Roll, Total)) :- falling(Roll, _, _, _), die_total(Total).
marks(roll_face(Roll, Face)) :- falling(Roll, _, _, _), face_shown(Face).
marks(strikes_home(Roll, Name)) :-
    falling(Roll, _, "attack", Other), proximity(near), condition(Other, Name, _), invites_criticals(Name).
sets(latest_roll(Who), Total) :- falling(_, Who, _, _), die_total(Total).
reports(total, Total) :- die_total(Total).
ends(edge(Who, Edge, Label)) :- falling(_, Who, _, _), edge(Who, Edge, Label).
ends(helped(Who, Other, Helper)) :- falling(_, Who, "attack", Other), helped(Who, Other, Helper).

% ---- The roll is over, unless a feature may yet turn a failed save

save_is_failed :- falling(_, _, "save", _), die_result(failure).
then(10, occurs(failsave(Other, Who)); 20, failed_save_stands(Roll)) :- falling(Roll, Who, _, Other), save_is_failed.
turned_by(Who, Label) :- happens(failed_save_stands(roll(_, Who, _, _))), forced_success(Who, Label).
tells(0, save_is_turned(Who, Label)) :- turned_by(Who, Label).

closing(Roll) :- falling(Roll, _, _, _), not save_is_failed.
closing(Roll) :- happens(failed_save_stands(Roll)).
final_result(Result) :- die_result(Result), not save_is_failed.
final_result(success) :- turned_by(_, _).
final_result(failure) :- happens(failed_save_stands(_)), not turned_by(_, _).

marks(roll_result(Roll, Result)) :- closing(Roll), final_result(Result).
sets(latest_save(Who), Result) :- closing(roll(_, Who, "save", _)), final_result(Result).
reports(degree, Degree) :-
    final_result(Result), (Result, Degree) = ((success, "success"); (failure, "failure"); (critical, "critical-success")).

ends(forced_success(Who, Label)) :- closing(roll(_, Who, "save", _)), forced_success(Who, Label).
