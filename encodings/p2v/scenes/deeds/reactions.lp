% What the common reactions do. provoking.lp says when each may be taken.
%
% Reads    happens(reacts(Who, Feature)), triggered_by(Trigger), chosen_weapon(Feature), reaction_kind(Feature, Kind)
%          incoming(Blow, Amount), see harm/damage.lp; reach_apart(One, Other, Squares)
% Derives  the happening strikes(Who, Target, Feature), and for its library measures(One, Other)

#include "../../../../kb/p2v/scenes/features.lp".
#include "../field/measuring.lp".

% ---- Paying

breaks(lacks_feature(Who, Feature)) :- happens(reacts(Who, Feature)), not has(Who, Feature).
doubts(prose_not_evaluated(Who, Feature, Text)) :- happens(reacts(Who, Feature)), feature_text(Who, Feature, Text).
then(10, spends_use(Who, Feature)) :- happens(reacts(Who, Feature)), draws_on(Who, Feature, _).
then(20, acts(Who, Feature, reaction, responds(Who, Feature, Kind))) :-
    happens(reacts(Who, Feature)), reaction_kind(Feature, Kind).

% ---- Less damage

damage_stopped(Blow, Amount) :-
    happens(responds(Who, Feature, block)), triggered_by(would_take_damage(_, Blow)),
    feature_blocks(Who, Feature, Amount).
damage_stopped(Blow, 2 + Level) :-
    happens(responds(Who, _, guard)), triggered_by(would_take_damage(_, Blow)), level(Who, Level).
breaks(blocks_no_amount(Who)) :- happens(responds(Who, Feature, block)), not feature_blocks(Who, Feature, _).
damage_remaining(Blow, Left) :-
    happens(responds(_, _, _)), damage_stopped(Blow, Stopped), incoming(Blow, Amount),
    Left = #max { 0; Any : Any = Amount - Stopped }.
sets(incoming(Blow), Left) :- happens(responds(_, _, _)), damage_remaining(Blow, Left).
tells(0, damage_is_cut(Amount, Left)) :-
    happens(responds(_, _, _)), damage_remaining(Blow, Left), incoming(Blow, Amount).

rolls(dice(enduring, 1, 6)) :- happens(responds(_, _, endure)).
sets(incoming(Blow), Points + Temporary - 1) :-
    happens(responds(Who, _, endure)), triggered_by(would_drop(_, Blow)), answer(dice(enduring, 1, 6), Face), Face >= 4,
    hp(Who, Points), temp_hp(Who, Temporary).
tells(0, stays_up(Who, Face)) :- happens(responds(Who, _, endure)), answer(dice(enduring, 1, 6), Face), Face >= 4.
tells(0, fails_to_stay_up(Who, Face)) :-
    happens(responds(Who, _, endure)), answer(dice(enduring, 1, 6), Face), Face < 4.

% ---- A melee strike in return. Left to itself, the creature takes the hardest that reaches.

answers_to(Other) :-
    happens(responds(_, _, punish)), triggered_by(provokes(Other, _); uses_action(Other, _); leaves_square(Other, _)).
answers_to(Other) :-
    happens(responds(_, _, guard)), triggered_by(would_take_damage(_, Blow)), pending_blow_from(Blow, Other).
measures(Who, Other) :- happens(responds(Who, _, _)), answers_to(Other).
falls_short(Feature) :-
    happens(responds(Who, _, _)), answers_to(Other), feature_melee(Who, Feature, Reach),
    reach_apart(Who, Other, Squares),
    Squares > Reach.
weapon_at_hand(Feature, (-Damage, Feature)) :-
    happens(responds(Who, _, _)), answers_to(_), is_strike(Who, Feature), feature_melee(Who, Feature, _),
    not falls_short(Feature), Damage = #sum { Amount : part_damage(Who, Feature, main, Amount) },
    Feature = Chosen : chosen_weapon(Chosen).
breaks(no_melee_strike_reaches(Who, Other)) :-
    happens(responds(Who, _, punish)), answers_to(Other), not weapon_at_hand(_, _).
then(10, strikes(Who, Other, Feature)) :-
    happens(responds(Who, _, _)), answers_to(Other), not dead(Other), weapon_at_hand(Feature, Rank),
    Rank <= Worse : weapon_at_hand(_, Worse).
