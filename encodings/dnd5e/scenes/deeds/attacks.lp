% Attacks: choosing one, its reach or range, and whether it lands. Its roll's key is swing(Serial, Slug, melee | ranged).
%
% Reads    happens(strike(Who, Target, Slug)), happens(free_attack(Who, Target, Slug))     Slug may be `any`
%          attack(Who, Slug, Number, Name, Bonus), attack_reach(Who, Slug, Feet), attack_range(Who, Slug, Normal, Long)
%          roll_result(Roll, Result), stated_cost(Cost), spares(Target)
% Derives  the attributes ATTACK.*, the state is_attacking(Who, Key), then(Order, Happening)
%          needs_gap/2, needs_line/2, looks/2, regards/2

#include "../field/sight.lp".
#include "../field/sides.lp".

then(10, pays(Who, attack)) :- happens(strike(Who, _, _)), not stated_cost(_).
then(10, pays(Who, Cost)) :- happens(strike(Who, _, _)), stated_cost(Cost).
then(20, makes_attack(Who, Target, Slug, melee_or_ranged)) :- happens(strike(Who, Target, Slug)).
% A feature's attack that cannot be made is passed over, since its trigger was no fault of the event.
then(20, makes_attack(Who, Target, Slug, granted)) :- happens(free_attack(Who, Target, Slug)).

% ---- Which attack, and whether it gets there

attempt(Who, Target) :- happens(makes_attack(Who, Target, _, _)).
needs_gap(Who, Target) :- attempt(Who, Target).
needs_line(Who, Target) :- attempt(Who, Target).
offered(Slug, Number) :- happens(makes_attack(Who, _, Named, _)), attack(Who, Slug, Number, _, _), Named = (Slug; any).

usable(Slug, Number, melee) :-
    attempt(Who, Target), offered(Slug, Number), attack_reach(Who, Slug, Reach), Feet <= Reach : gap(Who, Target, Feet).
usable(Slug, Number, ranged) :-
    happens(makes_attack(Who, Target, _, Manner)), Manner != melee, offered(Slug, Number), attack_range(Who, Slug, _, Long),
    Feet <= Long : gap(Who, Target, Feet).

attack_fault(no_such_attack(Who, Slug)) :- happens(makes_attack(Who, _, Slug, _)), Slug != any, not offered(_, _).
attack_fault(has_no_attack(Who)) :- happens(makes_attack(Who, _, any, _)), not offered(_, _).
attack_fault(out_of_reach(Target, Feet, Name, Reach)) :-
    attempt(Who, Target), not usable(_, _, _), offered(Slug, _), attack(Who, Slug, _, Name, _), gap(Who, Target, Feet),
    attack_reach(Who, Slug, Reach), not attack_range(Who, Slug, _, _).
attack_fault(out_of_range(Target, Feet, Name, Long)) :-
    attempt(Who, Target), not usable(_, _, _), offered(Slug, _), attack(Who, Slug, _, Name, _), gap(Who, Target, Feet),
    attack_range(Who, Slug, _, Long).
attack_fault(needs_melee(Who)) :-
    happens(makes_attack(Who, _, _, melee)), offered(_, _), not attack_reach(Who, Slug, _) : offered(Slug, _).
attack_fault(total_cover(Target)) :- attempt(Who, Target), walled_off(Who, Target).
attack_fault(is_dead(Each)) :- attempt(Who, Target), Each = (Who; Target), dead(Each).
attack_fault(cannot_act(Who)) :- attempt(Who, _), condition(Who, "INCAPACITATED", _).
attack_fault(only_a_point(Target)) :- attempt(_, Target), noun(Target, "point in space").
attack_fault(targets_itself(Who)) :- attempt(Who, Who).
attack_fault(charmed_by(Who, Target)) :- attempt(Who, Target), condition(Who, "CHARMED", Source), id(Target, Source).
breaks(Fault) :- attack_fault(Fault), happens(makes_attack(_, _, _, Manner)), Manner != granted.
tells(0, attack_not_made(Who, Fault)) :- attack_fault(Fault), happens(makes_attack(Who, _, _, granted)).

swung(roll(swing(Serial, Slug, Manner), Who, "attack", Target), Slug, Manner) :-
    attempt(Who, Target), step_number(Serial), not attack_fault(_), usable(Slug, Number, Manner),
    (Manner, Number) <= (Other, Later) : usable(_, Later, Other).

% ---- The roll

breaks(knock_out_at_range) :- happens(makes_attack(_, Target, _, melee_or_ranged)), spares(Target), swung(_, _, ranged).
swinger(Who, Slug) :- swung(roll(_, Who, _, _), Slug, _).
marks(roll_bonus(Roll, Bonus); roll_called(Roll, Name); roll_against(Roll, armor); roll_trait(Roll, "ROLL.CLASS", "attack")) :-
    swung(Roll, Slug, _), swinger(Who, Slug), attack(Who, Slug, _, Name, Bonus).
marks(roll_trait(Roll, "ROLL.MAGICAL", 1)) :- swung(Roll, Slug, _), swinger(Who, Slug), spell_attack(Who, Slug).
marks(roll_edge(Roll, disadvantage, long_range(Feet, Normal))) :-
    swung(Roll, Slug, ranged), attempt(Who, Target), attack_range(Who, Slug, Normal, _), gap(Who, Target, Feet), Feet > Normal.

may_crowd(Other, Who) :-
    attempt(Who, _), attack_range(Who, Slug, _, _), offered(Slug, _), creature(Other), Other != Who, not dead(Other),
    not condition(Other, "INCAPACITATED", _).
regards(Other, Who) :- may_crowd(Other, Who).
needs_gap(Other, Who) :- may_crowd(Other, Who).
looks(Other, Who) :- may_crowd(Other, Who).
marks(roll_edge(Roll, disadvantage, foe_is_close(Other))) :-
    swung(Roll, _, ranged), may_crowd(Other, Who), stance(Other, Who, "hostile", 1), gap(Other, Who, Feet),
    square_feet(Side), Feet <= Side, not unseen(Other, Who, _).

attack_trait("ATTACK.NAME", Slug) :- swung(_, Slug, _).
attack_trait("ATTACK.MELEE", 1) :- swung(_, _, melee).
attack_trait("ATTACK.MELEE", 0) :- swung(_, _, ranged).
attack_trait("ATTACK.WEAPON", 0) :- swinger(Who, Slug), spell_attack(Who, Slug).
attack_trait("ATTACK.WEAPON", Number) :- swinger(Who, Slug), attack(Who, Slug, Number, _, _), not spell_attack(Who, Slug).
sets(attribute(Who, Name), Value) :- swinger(Who, _), attack_trait(Name, Value).
then(10, attack_opens(Roll); 20, d20(Roll); 30, attack_lands(Roll); 40, attack_closes(Roll)) :- swung(Roll, _, _).
starts(is_attacking(Who, Key)) :- swung(roll(Key, Who, _, _), _, _).
marks(outer_attack(Roll, Name, Value)) :-
    swung(Roll, _, _), swinger(Who, _), is_attacking(Who, _), attribute(Who, Name, Value),
    Name = ("ATTACK.NAME"; "ATTACK.MELEE"; "ATTACK.WEAPON"; "ATTACK.ADVANTAGE"; "ATTACK.DISADVANTAGE").

% ---- A hit

landed(Roll, Who, Target, Slug) :-
    happens(attack_lands(Roll)), Roll = roll(swing(_, Slug, _), Who, _, Target), roll_result(Roll, (success; critical)).
then(10, occurs(hits(Who, Target)); 20, weapon_harms(Roll)) :- landed(Roll, Who, Target, _).
sets(attribute(Target, "DAMAGE.TYPE"), Type) :- landed(_, Who, Target, Slug), attack_damage(Who, Slug, 0, _, _, _, Type).
sets(attribute(Target, "DAMAGE.CRITICAL"), 1) :- landed(Roll, _, Target, _), roll_result(Roll, critical).
sets(attribute(Target, "DAMAGE.CRITICAL"), 0) :- landed(Roll, _, Target, _), roll_result(Roll, success).
doubts(hit_also_does(Who, Name, Text)) :- landed(_, Who, _, Slug), attack_omits(Who, Slug, Text), attack(Who, Slug, _, Name, _).

% ---- What features gave for this attack is used up, and what they gave for an outer one waits

attack_edge_of(Roll, Who) :- happens(attack_opens(Roll)), Roll = roll(_, Who, _, _), outer_attack(Roll, _, _).
attack_edge_of(Roll, Who) :- happens(attack_closes(Roll)), Roll = roll(_, Who, _, _).
rider(forced_critical(Who, Label)) :- attack_edge_of(_, Who), forced_critical(Who, Label).
rider(extra_weapon_dice(Who, Count, Label)) :- attack_edge_of(_, Who), extra_weapon_dice(Who, Count, Label).
rider(extra_damage(Who, Count, Faces, Type, Label)) :- attack_edge_of(_, Who), extra_damage(Who, Count, Faces, Type, Label).
rider(magical_damage(Who)) :- attack_edge_of(_, Who), magical_damage(Who).
ends(Fluent) :- rider(Fluent).
marks(rider_waits(Roll, Fluent)) :- happens(attack_opens(Roll)), rider(Fluent).
starts(Fluent) :- happens(attack_closes(Roll)), rider_waits(Roll, Fluent).
sets(attribute(Who, Name), Value) :- happens(attack_closes(Roll)), attack_edge_of(Roll, Who), outer_attack(Roll, Name, Value).
ends(is_attacking(Who, Key)) :- happens(attack_closes(roll(Key, Who, _, _))).
then(10, gives_itself_away(Who)) :- happens(attack_closes(roll(_, Who, _, _))), hidden_from(Who, _).
