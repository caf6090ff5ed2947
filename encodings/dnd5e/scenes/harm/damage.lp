% Damage: each type in a blow is halved by a save, then reduced, and then meets resistance and vulnerability.
%
% Reads    happens(blow_falls(Blow)), blow_part(Blow, Place, Type, Amount), reduction(Who, Amount, Label)
%          save_against(Blow, Roll, Success)       a success leaves `half` or `nothing`
%          defense(Who, Kind, Type, Scope), roll_result(Roll, Result), is_no_attack(Blow)
% Derives  type_arrives(Type, Place, Amount), the attributes DAMAGE.*, then(Order, Happening)

#include "../../../../kb/dnd5e/scenes/conditions.lp".

blow_type(Type, First, Amount) :-
    happens(blow_falls(Blow)), blow_part(Blow, _, Type, _), First = #min { Place : blow_part(Blow, Place, Type, _) },
    Amount = #sum { Part, Place : blow_part(Blow, Place, Type, Part) }.
save_leaves(Success) :- happens(blow_falls(Blow)), save_against(Blow, Roll, Success), roll_result(Roll, success).
type_arrives(Type, First, Amount) :- blow_type(Type, First, Amount), not save_leaves(_).
type_arrives(Type, First, Amount / 2) :- blow_type(Type, First, Amount), save_leaves(half).
tells(0, save_negates(Who)) :- happens(blow_falls(blow(_, Who, _, _))), save_leaves(nothing), blow_type(_, _, _).
tells(0, save_halves(Amount, Type, Amount / 2)) :- blow_type(Type, _, Amount), save_leaves(half).

blow_counts(Blow, Who) :- happens(blow_falls(Blow)), Blow = blow(_, Who, _, _), not dead(Who), type_arrives(_, _, _).
then((1, First, 1), shows_damage(Blow, Type, Amount); (1, First, 2), occurs(incoming(Who));
     (1, First, 3), meets_defenses(Blow, First, Type, Amount)) :-
    blow_counts(Blow, Who), type_arrives(Type, First, Amount).
then((2, 0, 0), blow_tells(Blow)) :- blow_counts(Blow, _).

sets(attribute(Who, "DAMAGE.AMOUNT"), Amount; attribute(Who, "DAMAGE.TYPE"), Type;
     attribute(Who, "DAMAGE.CRITICAL"), Critical; attribute(Who, "DAMAGE.MAGICAL"), Magical) :-
    happens(shows_damage(blow(_, Who, Critical, Magical), Type, Amount)).

% ---- Defenses

defending(Who, Type, Amount, Magical) :- happens(meets_defenses(blow(_, Who, _, Magical), _, Type, Amount)).
tells(0, damage_reduced(Label, Type, Less)) :- defending(Who, Type, _, _), reduction(Who, Less, Label).
ends(reduction(Who, Less, Label)) :- defending(Who, _, _, _), reduction(Who, Less, Label).
after_reduction(Left) :-
    defending(Who, _, Amount, _), Less = #sum { Each, Label : reduction(Who, Each, Label) },
    Left = #max { Any : Any = (0; Amount - Less) }.

guarded_by(Kind) :- defending(Who, Type, _, _), defense(Who, Kind, Type, always).
% Stat blocks resist nonmagical attacks, which a fall or a feature's own damage is not.
comes_unarmed :- happens(meets_defenses(Blow, _, _, _)), is_no_attack(Blow).
guarded_by(Kind) :- defending(Who, Type, _, 0), defense(Who, Kind, Type, nonmagical), not comes_unarmed.
tells(1, no_attack_gets_past(Who, Kind, Type)) :-
    defending(Who, Type, _, 0), defense(Who, Kind, Type, nonmagical), not guarded_by(Kind).
guarded_by(resistance) :- defending(Who, _, _, _), condition(Who, Name, _), resists_everything(Name).
guarded_by(immunity) :- defending(Who, Type, _, _), condition(Who, Name, _), wards_off(Name, Type).
tells(1, magic_gets_past(Who, Kind, Type)) :-
    defending(Who, Type, _, 1), defense(Who, Kind, Type, nonmagical), not guarded_by(Kind).
doubts(defense_not_read(Who, Kind, Text)) :- defending(Who, _, _, _), unread_defense(Who, Kind, Text).

after_resistance(0) :- guarded_by(immunity).
after_resistance(Left / 2) :- after_reduction(Left), guarded_by(resistance), not guarded_by(immunity).
after_resistance(Left) :- after_reduction(Left), not guarded_by(resistance), not guarded_by(immunity).
after_defenses(2 * Left) :- after_resistance(Left), guarded_by(vulnerability).
after_defenses(Left) :- after_resistance(Left), not guarded_by(vulnerability).

tells(2, immune_to_damage(Who, Type)) :- defending(Who, Type, _, _), guarded_by(immunity).
tells(2, resists_damage(Who, Type, Left, Left / 2)) :-
    defending(Who, Type, _, _), guarded_by(resistance), not guarded_by(immunity), after_reduction(Left).
tells(3, vulnerable_to_damage(Who, Type, Left, 2 * Left)) :-
    defending(Who, Type, _, _), guarded_by(vulnerability), after_resistance(Left), Left > 0.
marks(gets_through(Blow, First, Type, Left)) :- happens(meets_defenses(Blow, First, Type, _)), after_defenses(Left).
sets(attribute(Who, "DAMAGE.AMOUNT"), Left) :- defending(Who, _, _, _), after_defenses(Left).

% ---- What got through

wound(Blow, Who, Total) :-
    happens(blow_tells(Blow)), Blow = blow(_, Who, _, _), not dead(Who),
    Total = #sum { Amount, Type : gets_through(Blow, _, Type, Amount) }.
reports(damage, Total) :- wound(_, _, Total).
tells(0, takes_no_damage(Who)) :- wound(_, Who, 0).
tells(0, takes_uncounted(Who, Total)) :- wound(_, Who, Total), Total > 0, not hp(Who, _).
doubts(has_no_hit_points(Who)) :- wound(_, Who, Total), Total > 0, not hp(Who, _), creature(Who).
then((0, 0, 0), loses_hp(Who, Total, Blow)) :- wound(Blow, Who, Total), Total > 0, hp(Who, _).
then((1, First, 1), shows_damage(Blow, Type, Amount); (1, First, 2), occurs(damaged(Who))) :-
    wound(Blow, Who, _), gets_through(Blow, First, Type, Amount), Amount > 0.
then((2, 0, 0), drops(Who, Total - Points - Spare, Blow)) :-
    wound(Blow, Who, Total), hp(Who, Points), Points > 0, Spare = #sum { Each : temp_hp(Who, Each) }, Total >= Points + Spare.
then((2, 0, 0), hurt_while_down(Who, Total, Blow)) :- wound(Blow, Who, Total), Total > 0, hp(Who, 0).
